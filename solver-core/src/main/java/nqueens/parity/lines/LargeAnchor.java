package nqueens.parity.lines;

/**
 * The class of a large colour's anchor, with its rows. A {@link LopsidedTerm} fixes its columns
 * too, and leaves the partner's rows and columns free.
 *
 * <p>On an even board the half turn swaps the large colour's anchor with its partner, and keeps the
 * colour's longest diagonal. So a solution counts twice if its anchor takes that diagonal, not at
 * all if its partner does, and else once.
 */
public record LargeAnchor(Lines rows, int columnParity) {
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
