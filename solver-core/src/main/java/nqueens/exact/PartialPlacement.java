package nqueens.exact;

import nqueens.board.Board;
import nqueens.search.Meter;

/**
 * Queens at peace on a board, and the squares still free for the others. Queens are taken back in
 * the reverse order of their placing.
 *
 * <p>A line is a row r, numbered r, or a column c, numbered n + c. Each needs one queen.
 */
interface PartialPlacement {
  /** In place of a line: the queens cannot be completed. */
  int DEAD_END = -1;

  /**
   * Returns the partial of a board's fixed queens, which must not contradict each other. If the
   * meter is exhausted afterwards, the partial may be half built and must not be searched.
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
