package nqueens.parity;

import java.time.Duration;
import nqueens.parity.kernel.Aligned;
import nqueens.parity.kernel.KernelChoice;
import nqueens.parity.matrix.KernelRace;
import org.jspecify.annotations.Nullable;

/** Chooses the kernel for a count by its predicted seconds. */
final class KernelPolicy {
  /** A shorter count ends sooner on the scalar kernel, as the JIT takes long over vector code. */
  private static final double MIN_VECTOR_SECONDS = 0.85;

  /** A count this long can afford a race that the vector kernel loses. */
  private static final double MIN_RACE_SECONDS = 60;

  private static final Duration RACE = Duration.ofSeconds(10);

  /** The result of this JVM's race, if there has been one. */
  private static @Nullable Boolean vectorWon;

  private KernelPolicy() {}

  static KernelChoice choose(double seconds, Aligned arrays) {
    if (seconds < MIN_VECTOR_SECONDS) {
      return KernelChoice.scalar();
    }
    KernelChoice fastest = KernelChoice.fastest(arrays);
    if (fastest.fallbackReason().isPresent()) {
      return fastest;
    }
    if (seconds < MIN_RACE_SECONDS) {
      return KernelChoice.isKnownJvm()
          ? fastest
          : KernelChoice.fallback(
              "this JVM may emulate vectors, and the count is too short to find out");
    }
    return wins(fastest)
        ? fastest
        : KernelChoice.fallback(
            fastest.name() + " lost a race against it: this JVM seems to emulate vectors");
  }

  /** Other threads wait here, which leaves their cores to the JIT. */
  private static synchronized boolean wins(KernelChoice vector) {
    if (vectorWon == null) {
      vectorWon = KernelRace.beatsScalar(vector, RACE);
    }
    return vectorWon;
  }
}
