package nqueens.plan;

import java.util.Optional;
import java.util.function.DoubleConsumer;
import nqueens.search.Cancellation;

/** Counts the units of one plan on one thread. It may keep tables between units. */
public interface UnitCounter {
  /**
   * Returns the number of solutions that a unit stands for.
   *
   * @throws ArithmeticException if the value does not fit a {@code long}
   * @throws java.util.concurrent.CancellationException soon after cancellation is requested
   */
  long count(long unit, Cancellation cancellation);

  /**
   * As {@link #count(long, Cancellation)}. A counter whose units are long also tells {@code
   * progress}, now and then, what share of this one is done.
   */
  default long count(long unit, Cancellation cancellation, DoubleConsumer progress) {
    return count(unit, cancellation);
  }

  /** Names the code path that this counter really runs, such as {@code vector-256}. */
  String kernel();

  /** Says why a slower kernel runs than the one asked for, and what to do about it. */
  default Optional<String> fallbackReason() {
    return Optional.empty();
  }
}
