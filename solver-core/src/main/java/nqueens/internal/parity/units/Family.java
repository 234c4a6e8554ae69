package nqueens.internal.parity.units;

/**
 * Consecutive units that share their anchor and their row sets.
 *
 * @param anchor the even columns of the first colour, as a mask
 * @param units how many units there are
 * @param terms about how many column sets they hold in all
 * @param evenSets how many even row sets the grid has
 * @param oddSets how many odd row sets the grid has
 */
public record Family(int anchor, int units, long terms, int evenSets, int oddSets) {
  public int queens() {
    return Integer.bitCount(anchor);
  }
}
