package nqueens.internal.cli;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;

/** SIGUSR1, which batch schedulers send before a job's time is up. */
final class UserSignal {
  private static final int EXIT_OF_SIGTERM = 143;

  private UserSignal() {}

  /** Has it run the shutdown hooks. Left alone, it would end the JVM at once. */
  static void stopAsSigtermDoes() {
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
