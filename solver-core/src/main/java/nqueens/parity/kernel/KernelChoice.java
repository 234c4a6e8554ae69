package nqueens.parity.kernel;

import java.lang.reflect.InvocationTargetException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The vector kernel where this JVM can run it fast, or else the scalar one with the reason. */
public final class KernelChoice {
  private static final String VECTOR_MODULE = "jdk.incubator.vector";
  private static final String VECTOR_KERNEL = KernelChoice.class.getPackageName() + ".VectorKernel";

  private final Kernel kernel;
  private final Tuning tuning;
  private final @Nullable String fallbackReason;

  private KernelChoice(Kernel kernel, Tuning tuning, @Nullable String fallbackReason) {
    this.kernel = kernel;
    this.tuning = tuning;
    this.fallbackReason = fallbackReason;
  }

  public static KernelChoice scalar() {
    return new KernelChoice(new ScalarKernel(), Tuning.FASTEST, null);
  }

  public static KernelChoice fastest(Aligned arrays) {
    if (ModuleLayer.boot().findModule(VECTOR_MODULE).isEmpty()) {
      return fallback("the Vector API is missing. Start Java with --add-modules " + VECTOR_MODULE);
    }
    Optional<String> obstacle = Jvm.current().obstacle();
    if (obstacle.isPresent()) {
      return fallback(obstacle.get());
    }
    try {
      // It is loaded by name because it is compiled in a later step, with the incubator module.
      Kernel kernel =
          Class.forName(VECTOR_KERNEL)
              .asSubclass(Kernel.class)
              .getDeclaredConstructor(Aligned.class)
              .newInstance(arrays);
      return new KernelChoice(kernel, Tuning.FASTEST, null);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof OutOfMemoryError error) {
        throw error;
      }
      return fallback("the vector kernel cannot run here: " + e.getCause());
    } catch (ReflectiveOperationException | LinkageError e) {
      return fallback("the vector kernel cannot be loaded: " + e);
    }
  }

  /** Tells whether this JVM is of a kind that is known to compile the vector kernel. */
  public static boolean isKnownJvm() {
    return Jvm.current().isKnown();
  }

  public KernelChoice with(Tuning other) {
    return new KernelChoice(kernel, other, fallbackReason);
  }

  /** Returns the kernel's name, such as {@code vector-256}. */
  public String name() {
    return kernel.name();
  }

  /** Returns the shape of this kernel's tiles, for partners of so many queens. */
  public TileShape tileShape(int partnerQueens) {
    return TileShape.of(kernel.words(), partnerQueens, tuning);
  }

  /** Says why the scalar kernel runs although the fastest was asked for. */
  public Optional<String> fallbackReason() {
    return Optional.ofNullable(fallbackReason);
  }

  Kernel kernel() {
    return kernel;
  }

  /** Returns the scalar kernel, with the cause of not choosing the vector one. */
  public static KernelChoice fallback(String cause) {
    String reason = "The slower scalar kernel runs because " + cause;
    return new KernelChoice(new ScalarKernel(), Tuning.FASTEST, reason);
  }
}
