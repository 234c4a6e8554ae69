package nqueens.parity.units;

import nqueens.parity.lines.Lines;

/**
 * Consecutive lopsided units, in which the large colour's anchor has the same rows. A term fixes
 * the anchor's columns too, and leaves the partner's rows and columns free.
 *
 * <p>On an even board the half turn swaps the large colour's anchor with its partner, and keeps the
 * colour's longest diagonal. So a solution counts twice if its anchor takes that diagonal, not at
 * all if its partner does, and else once.
 *
 * @param rows the anchor's rows
 * @param columnParity the parity of the anchor's columns
 * @param terms how many sets of columns there are
 * @param termsPerUnit how many terms each unit but the last has
 */
public record LopsidedFamily(Lines rows, int columnParity, int terms, int termsPerUnit) {
  public int units() {
    return (terms + termsPerUnit - 1) / termsPerUnit;
  }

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
