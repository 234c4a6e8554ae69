package nqueens.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.concurrent.locks.LockSupport;

/**
 * SIGUSR1, which batch schedulers send before a job's time is up. On Linux the launcher blocks it,
 * so that it cannot kill a JVM that is starting. Java cannot unblock it, but can see it pending.
 */
final class UserSignal {
  private static final int EXIT_OF_SIGTERM = 143;
  private static final int NUMBER_ON_LINUX = 10;
  private static final long POLL_NANOS = 50_000_000;

  private UserSignal() {}

  /** Has it run the shutdown hooks. Left alone, it would end the JVM at once. */
  static void stopAsSigtermDoes() {
    if (!isIn("SigBlk")) {
      handle();
      return;
    }
    stopIfPending();
    Thread watcher = new Thread(UserSignal::watch, "queens-usr1");
    watcher.setDaemon(true);
    watcher.start();
  }

  static void stopIfPending() {
    if (isIn("ShdPnd")) {
      System.exit(EXIT_OF_SIGTERM);
    }
  }

  private static void watch() {
    while (true) {
      LockSupport.parkNanos(POLL_NANOS);
      stopIfPending();
    }
  }

  /** Tells whether a set of signals that Linux shows for this process holds this one. */
  private static boolean isIn(String set) {
    try (InputStream in = new FileInputStream("/proc/self/status")) {
      String status = new String(in.readAllBytes(), ISO_8859_1);
      int line = status.indexOf(set);
      // The mask is in hexadecimal, with signal 1 in its lowest bit.
      int end = status.indexOf('\n', line);
      return line >= 0
          && (Integer.parseInt(status, end - 4, end, 16) >> (NUMBER_ON_LINUX - 1) & 1) != 0;
    } catch (IOException notLinux) {
      return false;
    }
  }

  private static void handle() {
    try {
      // By reflection, because the compiler's warning about this API cannot be suppressed.
      Class<?> signal = Class.forName("sun.misc.Signal");
      Class<?> handler = Class.forName("sun.misc.SignalHandler");
      InvocationHandler exit =
          (proxy, method, arguments) -> {
            System.exit(EXIT_OF_SIGTERM);
            return proxy;
          };
      signal
          .getMethod("handle", signal, handler)
          .invoke(
              null,
              signal.getConstructor(String.class).newInstance("USR1"),
              Proxy.newProxyInstance(handler.getClassLoader(), new Class<?>[] {handler}, exit));
    } catch (ReflectiveOperationException unsupported) {
      // Windows has no such signal, and a JVM with -Xrs takes none.
    }
  }
}
