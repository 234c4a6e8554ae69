package nqueens.exact;

import nqueens.board.Board;
import nqueens.search.Meter;

/**
 * Queens that do not attack each other, and the squares that are left for the others. Queens are
 * taken back in the reverse order of their placing.
 *
 * <p>A line is a row r, numbered r, or a column c, numbered n + c. Each needs one queen, and is
 * open while it has none. A square is free if the board allows a queen there and no queen attacks
 * it. An offset is a square's place along a line, from 0.
 */
interface PartialPlacement {
  /** Returned in place of a line when no solution extends these queens. */
  int DEAD_END = -1;

  /**
   * Returns the partial placement of a board's fixed queens, which must not contradict each other.
   * If the meter is exhausted afterwards, it may be half built and must not be searched.
   */
  static PartialPlacement of(Board board, Meter meter) {
    return board.size() <= Long.SIZE
        ? new FreeSquareMasks(board)
        : new FreeSquareCounts(new Occupancy(board, meter), meter);
  }

  int size();

  /** Returns the number of rows with no queen. */
  int openRows();

  /** Returns a new array with the column of each row's queen, or −1 for an open row. */
  int[] columns();

  /** Places a queen on a free square. */
  void place(int row, int column);

  void takeBack();

  /** Returns the most constrained line that has no queen. */
  int tightestLine();

  /**
   * Returns the first open row, or else a line with at most one free square. Branching on either
   * keeps the solutions in lexicographic order.
   */
  int firstLine();

  /** Returns the first free square of an open line at or after an offset, or n if there is none. */
  int nextFree(int line, int from);
}
