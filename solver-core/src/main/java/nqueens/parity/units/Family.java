package nqueens.parity.units;

/**
 * Consecutive units that share their anchor and their row sets.
 *
 * @param anchor the anchor columns of the first term, which are even, as a mask
 * @param units how many units there are
 * @param terms about how many terms they hold in all. Only the cost model reads it
 * @param evenSets how many even row sets the grid has
 * @param oddSets how many odd row sets the grid has
 */
public record Family(int anchor, int units, long terms, int evenSets, int oddSets) {
  /** Returns the number of queens in the anchor class. */
  public int queens() {
    return Integer.bitCount(anchor);
  }
}
