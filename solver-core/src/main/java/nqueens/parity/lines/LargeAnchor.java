package nqueens.parity.lines;

/**
 * The class of a large colour's anchor, with its rows. A {@link LopsidedTerm} fixes its columns
 * too, and leaves the partner's rows and columns free.
 *
 * <p>On an even board the half turn swaps the large colour's anchor with its partner, and keeps the
 * colour's longest diagonal. So a solution counts twice if its anchor takes that diagonal, not at
 * all if its partner does, and else once.
 *
 * @param ranked whether a solution also stands for its transpose, by {@link #weight}. That is for
 *     white on an odd board, where transposition swaps the anchor with the partner
 */
public record LargeAnchor(Lines rows, int columnParity, boolean ranked) {

  /** Returns the number of queens in the partner, which has the other parity of both lines. */
  public int partnerQueens(int boardSize) {
    int smallColourOnTheseRows = Lines.count(boardSize, rows.parity()) - rows.size();
    return Lines.count(boardSize, 1 - columnParity) - smallColourOnTheseRows;
  }

  /** Returns the number of ways to choose the partner's rows and columns. */
  public long cells(int boardSize) {
    return Lines.countSubsets(Lines.count(boardSize, 1 - rows.parity()), partnerQueens(boardSize))
        * Lines.countSubsets(Lines.count(boardSize, 1 - columnParity), partnerQueens(boardSize));
  }

  /**
   * Returns the {@linkplain MomentBound spread} of the rows over the mean of all such sets. Rows
   * that lie further apart leave many more partners free.
   */
  public double relativeSpread(int boardSize) {
    int lines = Lines.count(boardSize, rows.parity());
    int mean = rows.size() * (rows.size() - 1) * lines * (lines + 1) / 3;
    return mean == 0 ? 1 : (double) MomentBound.spread(rows.onBoard()) / mean;
  }

  /** Lists the sets of columns on which a partner counts. */
  public int[] partnerColumns(int boardSize) {
    return Lines.subsets(Lines.count(boardSize, 1 - columnParity), partnerQueens(boardSize))
        .filter(set -> weight(set, boardSize) > 0)
        .toArray();
  }

  /** Returns how often a solution counts if its partner takes these columns: 2, 1 or 0. */
  public int weight(int partnerColumns, int boardSize) {
    int width = Lines.count(boardSize, rows.parity());
    return ranked ? 1 + Integer.signum(rank(rows.mask(), width) - rank(partnerColumns, width)) : 1;
  }

  /**
   * The outermost lines decide, so that whole regions of cells weigh 0. A mirror image has the same
   * rank.
   */
  private static int rank(int set, int width) {
    return Math.max(
        Lines.outermostFirst(set, width), Lines.outermostFirst(Lines.reverse(set, width), width));
  }

  /** Returns the number of queens on black squares. */
  public int blackQueens(int boardSize) {
    int large = rows.size() + partnerQueens(boardSize);
    return isBlack() ? large : boardSize - large;
  }

  /** Tells whether the large colour is black. */
  public boolean isBlack() {
    return rows.parity() == columnParity;
  }
}
