package nqueens.plan;

import java.util.Optional;
import java.util.function.DoubleConsumer;
import nqueens.search.Cancellation;

/** Counts the units of one plan on one thread. It may keep tables between units. */
public interface UnitCounter {
  /**
   * Returns the number of solutions that a unit stands for. A counter whose units are long also
   * tells {@code progress}, now and then, what share of this one is done.
   *
   * @throws ArithmeticException if the value does not fit a {@code long}
   * @throws java.util.concurrent.CancellationException soon after cancellation is requested
   */
  long count(long unit, Cancellation cancellation, DoubleConsumer progress);

  /** Counts a unit, and tells nobody of its progress. */
  default long count(long unit, Cancellation cancellation) {
    return count(unit, cancellation, share -> {});
  }

  /** Names the code path that this counter really runs, such as {@code vector-256}. */
  String kernel();

  /** Says why a slower kernel runs than the one asked for, and what to do about it. */
  default Optional<String> fallbackReason() {
    return Optional.empty();
  }
}
