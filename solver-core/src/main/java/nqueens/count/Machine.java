package nqueens.count;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a record says of the machine that made it. Loading this class takes some milliseconds. */
final class Machine {
  static final String HOST = lookUpHost();

  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private Machine() {}

  /** Reads this thread's CPU clock, or the wall clock where there is none. */
  static long cpuNanos() {
    long nanos = THREADS.isCurrentThreadCpuTimeSupported() ? THREADS.getCurrentThreadCpuTime() : -1;
    return nanos < 0 ? System.nanoTime() : nanos;
  }

  private static String lookUpHost() {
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
