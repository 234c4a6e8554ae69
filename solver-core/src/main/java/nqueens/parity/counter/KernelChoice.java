package nqueens.parity.counter;

import java.lang.reflect.InvocationTargetException;
import java.util.Optional;

/**
 * The kernels of one counter: the vector ones where this JVM can run them fast, or else the scalar
 * ones. Each way to make a choice takes the memory that the counter has to spare.
 *
 * @param fallbackReason why the scalar kernel runs although the fastest was asked for
 */
public record KernelChoice(
    PieceKernel pieces,
    ShadeKernel shades,
    RegionKernel regions,
    Aligned arrays,
    Tuning tuning,
    Optional<String> fallbackReason) {
  private static final String VECTOR_MODULE = "jdk.incubator.vector";

  KernelChoice(PieceKernel pieces, ShadeKernel shades, RegionKernel regions, Aligned arrays) {
    this(pieces, shades, regions, arrays, Tuning.FASTEST, Optional.empty());
  }

  public static KernelChoice scalar(long memory) {
    return scalar(new Aligned(memory), Optional.empty());
  }

  private static KernelChoice scalar(Aligned arrays, Optional<String> cause) {
    return new KernelChoice(
        new ScalarKernel.Pieces(),
        new ScalarKernel.Shades(),
        new ScalarRegionKernel(),
        arrays,
        Tuning.FASTEST,
        cause.map("The slower scalar kernel runs because "::concat));
  }

  /** Chooses the vector kernels, unless they are sure to be slow. */
  public static KernelChoice fastest(long memory) {
    Optional<String> obstacle =
        hasVectorModule()
            ? Jvm.current().obstacle()
            : Optional.of(
                "the Vector API is missing. Start Java with --add-modules " + VECTOR_MODULE);
    if (obstacle.isPresent()) {
      return fallback(obstacle.get(), memory);
    }
    Aligned arrays = new Aligned(memory);
    try {
      return new KernelChoice(
          (PieceKernel)
              load(".VectorPieceKernel").getDeclaredConstructor(Aligned.class).newInstance(arrays),
          (ShadeKernel) load(".VectorShadeKernel").getDeclaredConstructor().newInstance(),
          (RegionKernel)
              load(".VectorRegionKernel").getDeclaredConstructor(Aligned.class).newInstance(arrays),
          arrays);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof OutOfMemoryError error) {
        throw error;
      }
      return fallback("the vector kernel cannot run here: " + e.getCause(), memory);
    } catch (ReflectiveOperationException | LinkageError e) {
      return fallback("the vector kernel cannot be loaded: " + e, memory);
    }
  }

  static boolean hasVectorModule() {
    return ModuleLayer.boot().findModule(VECTOR_MODULE).isPresent();
  }

  /** The vector kernels are compiled in a later step, with the incubator module. */
  private static Class<?> load(String name) throws ClassNotFoundException {
    return Class.forName(KernelChoice.class.getPackageName().concat(name));
  }

  private static KernelChoice fallback(String cause, long memory) {
    return scalar(new Aligned(memory), Optional.of(cause));
  }

  /** Returns the scalar kernels in place of these, which did what {@code failing} says. */
  KernelChoice fallingBack(String failing) {
    return scalar(arrays, Optional.of(name() + failing));
  }

  /** Returns the kernel's name, such as {@code vector-256}. */
  public String name() {
    return pieces.name();
  }

  /** Returns the shape of this kernel's tiles, for a rectangle that has cells. */
  TileShape tileShape(Rectangle rectangle) {
    int anchorQueens = Integer.bitCount(rectangle.anchorSets[0]);
    return TileShape.of(
        pieces.words(), anchorQueens, Integer.bitCount(rectangle.partnerSets[0]), tuning);
  }
}
