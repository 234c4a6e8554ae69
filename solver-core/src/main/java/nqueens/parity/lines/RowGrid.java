package nqueens.parity.lines;

/**
 * The row sets that the first colour may take: any of the even ones with any of the odd ones. Each
 * such pair is a cell, and the second colour takes the rows that it leaves. A cell's weight is the
 * number of row sets that it stands for by symmetry.
 */
public final class RowGrid {
  private final int[] evens;
  private final int[] odds;
  private final int[] leadingWeights;
  private final int leadingOdds;

  /**
   * Makes a grid whose cells weigh 1, except with the first {@code leadingOdds} odd sets, where
   * they weigh what {@code leadingWeights} gives for their even set.
   */
  public RowGrid(int[] evens, int[] odds, int[] leadingWeights, int leadingOdds) {
    this.evens = evens;
    this.odds = odds;
    this.leadingWeights = leadingWeights;
    this.leadingOdds = leadingOdds;
  }

  /** Returns the even or the odd row sets, as masks of {@link Lines}. The array is not a copy. */
  public int[] sets(int parity) {
    return parity == 0 ? evens : odds;
  }

  public int cells() {
    return evens.length * odds.length;
  }

  /** Returns the weight of a cell, given the indexes of its two sets. */
  public int weight(int even, int odd) {
    return odd < leadingOdds ? leadingWeights[even] : 1;
  }

  /** Tells whether any cell of the even set at this index weighs more than 0. */
  public boolean counts(int even) {
    return leadingWeights[even] > 0 || leadingOdds < odds.length;
  }

  /** Returns how many odd sets, from the first, have cells whose weight depends on the even set. */
  public int leadingOdds() {
    return leadingOdds;
  }
}
