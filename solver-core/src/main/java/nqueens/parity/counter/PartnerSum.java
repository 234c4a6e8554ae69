package nqueens.parity.counter;

import nqueens.parity.placement.Diagonals;
import nqueens.parity.placement.Shade;

/** Adds up a cell for each placement of a partner class on the squares that an anchor leaves. */
final class PartnerSum {
  private final int queens;
  private final ShadeJoin join;
  private final Shade first;
  private final Shade second;

  PartnerSum(int boardSize, int rowParity, int columnParity, int queens, ShadeJoin join) {
    this.queens = queens;
    this.join = join;
    this.first = new Shade(boardSize, rowParity, columnParity, 0, queens);
    this.second = new Shade(boardSize, rowParity, columnParity, 1, queens);
  }

  /** The diagonals to avoid are numbered as by {@link Diagonals#onBoard}. */
  long avoiding(long diagonals, LineCells cells) {
    int sums = (int) diagonals;
    int differences = (int) (diagonals >>> Integer.SIZE);
    int firstBound = first.strikeOut(sums, differences);
    int secondBound = second.strikeOut(sums, differences);
    if (firstBound + secondBound < queens) {
      return 0;
    }
    int firstMost = first.list(queens - secondBound);
    if (firstMost + second.list(queens - firstMost) < queens) {
      return 0;
    }
    return join.sum(first, second, queens, cells);
  }
}
