package nqueens.plan;

import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.support.BadInputException;

/**
 * A count as a fixed, numbered list of independent units whose values add up to the total.
 *
 * <p>A plan is immutable, safe to share between threads and quick to build, and never lists its
 * units. What a unit number means follows from the {@link #id} alone. Costs are only predictions:
 * tuning may change them, so nothing that is stored may depend on them.
 */
public interface Plan {
  /** The largest board that can be counted. */
  int MAX_SIZE = 32;

  /** Refuses a board that is larger than {@link #MAX_SIZE}. */
  static void requireCountable(Board board) {
    if (board.size() > MAX_SIZE) {
      throw new BadInputException("N must be 1..%s to count, not %s", MAX_SIZE, board.size());
    }
  }

  /** Returns what this plan counts, and how it numbers its units. */
  PlanId id();

  /** Returns the number of units, which may be 0. They are numbered from 0. */
  long size();

  /**
   * Returns how many consecutive units make a block; the last block may have fewer. A block is the
   * least that is scheduled, stored or given to a shard. It is fixed by the {@link #id}.
   */
  long blockSize();

  /**
   * Predicts the seconds that one core takes for the units {@code from} to {@code to}, exclusive.
   * It is positive for any unit, adds up over ranges, and takes no longer for a long range.
   */
  double cost(long from, long to);

  /** Returns, for each block in order, a number that divides its value; or none if unknown. */
  default IntStream weights() {
    return IntStream.empty();
  }

  /** Tells whether each block is one unit, whose solutions have one number of black queens. */
  default boolean isSplitByColour() {
    return false;
  }

  /**
   * Returns that number. On an even board it is that of the larger colour, as a unit also stands
   * for its mirror images.
   */
  default int blackQueens(int unit) {
    throw new UnsupportedOperationException("The plan is not split by colour");
  }

  /** Returns the least {@link CounterSettings#memoryBytes} that suffices for every unit. */
  long minimumMemory();

  /** Returns a counter for one thread. It is quickest on consecutive units. */
  UnitCounter counter(CounterSettings settings);

  /** Returns a counter that gives the same values and shares no kernel with {@link #counter}. */
  UnitCounter auditor(CounterSettings settings);

  /** Predicts how many times as long as the counter the {@link #auditor} takes on some units. */
  default double auditSlowdown(long from, long to) {
    return 10;
  }

  /** Takes a unit apart, if this plan's units are weighted sums of terms. */
  default Optional<Terms> terms(long unit) {
    return Optional.empty();
  }

  /** The terms of one unit. */
  interface Terms {
    /**
     * Returns a plan with a block for each term, whose value leaves out the term's weight. It
     * cannot be rebuilt from its identity, so it must neither be stored nor leave this JVM.
     */
    Plan plan();

    /** Defines the unit in text, given the value of each block of {@link #plan}. */
    String describe(IntToLongFunction values);
  }
}
