package nqueens.parity.counter;

import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.Optional;
import nqueens.support.Host;
import org.jspecify.annotations.Nullable;

/**
 * The kernels of one counter: the vector ones where this JVM can run them fast, or else the scalar
 * ones. Each way to make a choice takes the memory that the counter has to spare.
 *
 * @param fallbackReason why the scalar kernel runs although the fastest was asked for
 */
public record KernelChoice(
    PieceKernel pieces,
    ShadeKernel shades,
    Aligned arrays,
    Tuning tuning,
    Optional<String> fallbackReason) {
  private static final String VECTOR_MODULE = "jdk.incubator.vector";

  /** A shorter count ends sooner on the scalar kernel, as the JIT takes long over vector code. */
  private static final double MIN_VECTOR_SECONDS = 0.85;

  /** A count this long can afford a race that the vector kernel loses. */
  private static final double MIN_RACE_SECONDS = 60;

  private static final Duration RACE = Duration.ofSeconds(10);

  /** The result of this JVM's race, if there has been one. */
  private static @Nullable Boolean vectorWon;

  KernelChoice(PieceKernel pieces, ShadeKernel shades, Aligned arrays) {
    this(pieces, shades, arrays, Tuning.FASTEST, Optional.empty());
  }

  /** Chooses for a count of so many predicted seconds. */
  public static KernelChoice forCount(double seconds, long memory) {
    if (seconds < MIN_VECTOR_SECONDS) {
      return scalar(memory);
    }
    KernelChoice fastest = fastest(memory);
    if (fastest.fallbackReason.isPresent()) {
      return fastest;
    }
    if (seconds < MIN_RACE_SECONDS) {
      String doubt = "this JVM may emulate vectors, and the count is too short to find out";
      return Jvm.current().isKnown() ? fastest : fallback(doubt, memory);
    }
    String loss = " lost a race against it: this JVM seems to emulate vectors";
    return wins(fastest) ? fastest : fallback(fastest.name() + loss, memory);
  }

  /** Other threads wait here, which leaves their cores to the JIT. */
  private static synchronized boolean wins(KernelChoice vector) {
    if (vectorWon == null) {
      vectorWon = new KernelRace(Host::cpuNanos, System::nanoTime).beatsScalar(vector, RACE);
    }
    return vectorWon;
  }

  public static KernelChoice scalar(long memory) {
    return new KernelChoice(
        new ScalarKernel.Pieces(), new ScalarKernel.Shades(), new Aligned(memory));
  }

  /** Chooses the vector kernels, unless they are sure to be slow. */
  public static KernelChoice fastest(long memory) {
    Optional<String> obstacle =
        ModuleLayer.boot().findModule(VECTOR_MODULE).isEmpty()
            ? Optional.of(
                "the Vector API is missing. Start Java with --add-modules " + VECTOR_MODULE)
            : Jvm.current().obstacle();
    if (obstacle.isPresent()) {
      return fallback(obstacle.get(), memory);
    }
    Aligned arrays = new Aligned(memory);
    try {
      return new KernelChoice(
          (PieceKernel)
              load(".VectorPieceKernel").getDeclaredConstructor(Aligned.class).newInstance(arrays),
          (ShadeKernel) load(".VectorShadeKernel").getDeclaredConstructor().newInstance(),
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

  /** The vector kernels are compiled in a later step, with the incubator module. */
  private static Class<?> load(String name) throws ClassNotFoundException {
    return Class.forName(KernelChoice.class.getPackageName().concat(name));
  }

  private static KernelChoice fallback(String cause, long memory) {
    KernelChoice scalar = scalar(memory);
    Optional<String> reason = Optional.of("The slower scalar kernel runs because " + cause);
    return new KernelChoice(scalar.pieces, scalar.shades, scalar.arrays, scalar.tuning, reason);
  }

  /** Returns the kernel's name, such as {@code vector-256}. */
  public String name() {
    return pieces.name();
  }

  /** Returns the shape of this kernel's tiles, for partners of so many queens. */
  TileShape tileShape(int partnerQueens) {
    return TileShape.of(pieces.words(), partnerQueens, tuning);
  }
}
