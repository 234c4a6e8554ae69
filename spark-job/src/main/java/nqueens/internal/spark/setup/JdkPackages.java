package nqueens.internal.spark.setup;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The JDK packages that Spark and its Kryo set-up reflect on. Spark's launcher opens them, but a
 * standalone worker starts a driver in cluster deploy mode without it (Spark 4.0 and 4.1).
 */
public final class JdkPackages {
  private static final Module BASE = Object.class.getModule();
  private static final List<String> NEEDED =
      List.of(
          "java.lang",
          "java.lang.invoke",
          "java.net",
          "java.nio",
          "java.util",
          "java.util.concurrent",
          "sun.nio.ch");

  private JdkPackages() {}

  /** Does what {@code --add-opens} would have done, for those that are closed, or throws. */
  public static void open() {
    List<String> closed =
        NEEDED.stream().filter(name -> !BASE.isOpen(name, JdkPackages.class.getModule())).toList();
    try {
      for (String name : closed) {
        opener().invoke(BASE, name);
      }
    } catch (Throwable refused) {
      String options =
          closed.stream()
              .map(name -> "--add-opens=java.base/" + name + "=ALL-UNNAMED")
              .collect(Collectors.joining(" "));
      throw new IllegalStateException(
          "Spark needs JVM options that this driver lacks. Add --driver-java-options '%s'."
              .formatted(options),
          refused);
    }
  }

  /** The JDK has no public way. This one goes through {@code Unsafe}, as Spark itself does. */
  private static MethodHandle opener() throws ReflectiveOperationException {
    Class<?> type = Class.forName("sun.misc.Unsafe");
    Field instance = type.getDeclaredField("theUnsafe");
    instance.setAccessible(true);
    Object unsafe = instance.get(null);
    Field lookup = MethodHandles.Lookup.class.getDeclaredField("IMPL_LOOKUP");
    Object base = type.getMethod("staticFieldBase", Field.class).invoke(unsafe, lookup);
    Object offset = type.getMethod("staticFieldOffset", Field.class).invoke(unsafe, lookup);
    Object trusted =
        type.getMethod("getObject", Object.class, long.class).invoke(unsafe, base, offset);
    return ((MethodHandles.Lookup) trusted)
        .findVirtual(
            Module.class,
            "implAddOpensToAllUnnamed",
            MethodType.methodType(void.class, String.class));
  }
}
