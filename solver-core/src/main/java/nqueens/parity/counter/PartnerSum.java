package nqueens.parity.counter;

import nqueens.search.Cancellation;
import nqueens.support.SelfCheckException;

/**
 * Adds up the small colour's cell for each partner that an anchor leaves free.
 *
 * <p>Check: some anchors are counted again from a twin of their {@link ShadePair}.
 */
abstract sealed class PartnerSum permits SumByAnchor, SumByRegion {
  /** One anchor in so many is counted twice. A prime, so that it follows no pattern of theirs. */
  private static final int CHECK_PERIOD = 67;

  private int untilCheck;

  /** Takes up the cells of a new term, which the {@link SmallColour} has counted. */
  abstract void begin();

  /** Returns the sum for some anchors, each as the diagonals that its partners must avoid. */
  abstract long sum(long[] anchors, Cancellation cancellation);

  /** Tells whether to count the next anchor twice. */
  final boolean checksNext() {
    untilCheck = untilCheck == 0 ? CHECK_PERIOD - 1 : untilCheck - 1;
    return untilCheck == CHECK_PERIOD - 1;
  }

  static void requireEqual(long sum, long ofTwin) {
    if (sum != ofTwin) {
      throw new SelfCheckException("two lists of the same anchors' partners differ");
    }
  }
}
