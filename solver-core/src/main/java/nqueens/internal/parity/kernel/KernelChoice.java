package nqueens.internal.parity.kernel;

import java.lang.reflect.InvocationTargetException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The vector kernel where this JVM can run it fast, or else the scalar one with the reason. */
public final class KernelChoice {
  private static final String VECTOR_MODULE = "jdk.incubator.vector";
  private static final String VECTOR_KERNEL = KernelChoice.class.getPackageName() + ".VectorKernel";

  private final Kernel kernel;
  private final @Nullable String fallbackReason;

  private KernelChoice(Kernel kernel, @Nullable String fallbackReason) {
    this.kernel = kernel;
    this.fallbackReason = fallbackReason;
  }

  public static KernelChoice scalar() {
    return new KernelChoice(new ScalarKernel(), null);
  }

  public static KernelChoice fastest(Aligned arrays) {
    if (ModuleLayer.boot().findModule(VECTOR_MODULE).isEmpty()) {
      return fallback("the Vector API is missing. Start Java with --add-modules " + VECTOR_MODULE);
    }
    // Without the optimising compiler, each vector operation allocates: a hundred times slower.
    String mode = System.getProperty("java.vm.info", "");
    if (mode.contains("emulated-client") || mode.contains("interpreted")) {
      return fallback("Java's optimising compiler is off. Drop -Xint or -XX:TieredStopAtLevel");
    }
    try {
      // It is loaded by name because it is compiled in a later step, with the incubator module.
      Kernel kernel =
          Class.forName(VECTOR_KERNEL)
              .asSubclass(Kernel.class)
              .getDeclaredConstructor(Aligned.class)
              .newInstance(arrays);
      return new KernelChoice(kernel, null);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof OutOfMemoryError error) {
        throw error;
      }
      return fallback("the vector kernel cannot run here: " + e.getCause());
    } catch (ReflectiveOperationException | LinkageError e) {
      return fallback("the vector kernel cannot be loaded: " + e);
    }
  }

  /** Returns the kernel's name, such as {@code vector-256}. */
  public String name() {
    return kernel.name();
  }

  /** Returns the number of longs in a layer of this kernel's tiles. */
  public int words() {
    return kernel.words();
  }

  /** Says why the scalar kernel runs although the fastest was asked for. */
  public Optional<String> fallbackReason() {
    return Optional.ofNullable(fallbackReason);
  }

  Kernel kernel() {
    return kernel;
  }

  private static KernelChoice fallback(String cause) {
    String reason = "The slower scalar kernel runs because " + cause;
    return new KernelChoice(new ScalarKernel(), reason);
  }
}
