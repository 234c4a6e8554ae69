package nqueens.exact;

import java.util.Arrays;
import java.util.List;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.search.LargeBoards;
import nqueens.search.Meter;

/** The queens on a board of any size and the lines that they hold, in O(n + constraints) memory. */
final class Occupancy {
  private static final int[] NONE = {};

  private final int size;
  private final int[][] blockedByRow;
  private final boolean[] takenSums;
  private final boolean[] takenDifferences;
  private final int[] columnOfRow;
  private final OpenSet rows;
  private final OpenSet columns;

  /** Starts with the board's fixed queens, which must not contradict each other. */
  Occupancy(Board board, Meter meter) {
    size = board.size();
    blockedByRow = blockedByRow(board, meter);
    takenSums = new boolean[2 * size];
    takenDifferences = new boolean[2 * size];
    board.barredSums().forEach(sum -> takenSums[sum] = true);
    board.barredDifferences().forEach(difference -> takenDifferences[difference] = true);
    columnOfRow = new int[size];
    for (int row = 0; row < size; row++) {
      LargeBoards.poll(meter, row);
      columnOfRow[row] = -1;
    }
    rows = new OpenSet(size, meter);
    columns = new OpenSet(size, meter);
    board.queens().forEach(queen -> place(queen.row(), queen.column()));
  }

  int size() {
    return size;
  }

  OpenSet rows() {
    return rows;
  }

  OpenSet columns() {
    return columns;
  }

  int[] columnsByRow() {
    return columnOfRow.clone();
  }

  /**
   * Tells whether the board allows a queen on a square, and no queen is on its diagonals. It does
   * not look at the row or the column.
   */
  boolean isClear(int row, int column) {
    return !(takenSums[row + column] || takenDifferences[row - column + size - 1])
        && Arrays.binarySearch(blockedByRow[row], column) < 0;
  }

  void place(int row, int column) {
    rows.remove(row);
    columns.remove(column);
    columnOfRow[row] = column;
    markDiagonals(row, column, true);
  }

  /** Takes back the queen that was placed last. */
  void takeBack() {
    int row = rows.restore();
    markDiagonals(row, columns.restore(), false);
    columnOfRow[row] = -1;
  }

  private void markDiagonals(int row, int column, boolean taken) {
    takenSums[row + column] = taken;
    takenDifferences[row - column + size - 1] = taken;
  }

  private static int[][] blockedByRow(Board board, Meter meter) {
    int[][] byRow = new int[board.size()][];
    List<Square> blocked = board.blocked();
    for (int row = 0, from = 0; row < byRow.length; row++) {
      LargeBoards.poll(meter, row);
      int to = from;
      while (to < blocked.size() && blocked.get(to).row() == row) {
        to++;
      }
      byRow[row] =
          to == from ? NONE : blocked.subList(from, to).stream().mapToInt(Square::column).toArray();
      from = to;
    }
    return byRow;
  }
}
