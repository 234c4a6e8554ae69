package nqueens.support;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What a record says of the machine that made it. Loading this class takes some milliseconds. */
public final class Host {
  /** The machine's name: that in the variable {@code QUEENS_HOST}, or else the system's. */
  public static final String NAME = lookUpHost();

  /** Java's management classes fail to load in a working folder that Java cannot name. */
  private static final @Nullable ThreadMXBean THREADS =
      FileNames.canNameWorkingFolder() ? ManagementFactory.getThreadMXBean() : null;

  private Host() {}

  /** Reads this thread's CPU clock, or the wall clock where there is none. */
  public static long cpuNanos() {
    if (THREADS == null || !THREADS.isCurrentThreadCpuTimeSupported()) {
      return System.nanoTime();
    }
    long nanos = THREADS.getCurrentThreadCpuTime();
    return nanos < 0 ? System.nanoTime() : nanos;
  }

  private static String lookUpHost() {
    String given = System.getenv("QUEENS_HOST");
    if (given != null && !given.isBlank()) {
      // A record holds only visible ASCII.
      return given.strip().replaceAll("[^!-~]", "_");
    }
    try {
      // InetAddress also resolves the name, which can take seconds.
      return Files.readString(Path.of("/proc/sys/kernel/hostname")).strip();
    } catch (IOException notLinux) {
      try {
        return InetAddress.getLocalHost().getHostName();
      } catch (UnknownHostException e) {
        return "unknown";
      }
    }
  }
}
