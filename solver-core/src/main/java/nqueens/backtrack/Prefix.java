package nqueens.backtrack;

import java.util.Arrays;

/** The queens that a unit starts from. One object is filled again for each unit. */
final class Prefix {
  private final BitboardPosition empty;
  private final BitboardPosition position;
  private final int[] columns;

  Prefix(BitboardPosition empty) {
    this.empty = empty;
    position = new BitboardPosition(empty);
    columns = new int[empty.size()];
    clear();
  }

  void clear() {
    position.resetTo(empty);
    Arrays.fill(columns, -1);
  }

  BitboardPosition position() {
    return position;
  }

  /** Returns the column that was asked for on a row, or −1. Images under a turn are not listed. */
  int column(int row) {
    return columns[row];
  }

  /** Places a queen on an open row, and tells whether its square was free. */
  boolean place(int row, int column) {
    if ((position.free(row) >>> column & 1) == 0) {
      return false;
    }
    position.toggle(row, column);
    columns[row] = column;
    return true;
  }

  /**
   * Places a queen on the free square of this rank in the tightest row, and tells whether there is
   * such a square. A full board accepts rank 0 alone, so that its solution is counted once.
   */
  boolean placeByRank(int rank) {
    if (position.openRows() == 0) {
      return rank == 0;
    }
    int row = position.tightestRow();
    int free = position.free(row);
    return rank < Integer.bitCount(free) && place(row, BitboardPosition.columnOfRank(free, rank));
  }

  boolean isOpen(int row) {
    return (position.openRows() >>> row & 1) != 0;
  }
}
