package nqueens.exact;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.board.Square;
import nqueens.exact.BacktrackStep.Action;
import nqueens.search.Meter;
import nqueens.search.SearchListener;

/**
 * Backtracking one square at a time, for a listener. The fast searches never look at an attacked
 * square, so they have no such steps to tell of.
 */
final class TextbookSearch {
  private static final int NO_QUEEN = Integer.MAX_VALUE;

  private final Board board;
  private final SearchListener listener;
  private final int size;
  private final int[] columns;

  // The row of the queen that holds each line.
  private final int[] onColumn;
  private final int[] onSum;
  private final int[] onDifference;

  /** The board's fixed queens must not contradict each other. */
  TextbookSearch(Board board, SearchListener listener) {
    this.board = board;
    this.listener = listener;
    size = board.size();
    columns = withoutQueens(size);
    onColumn = withoutQueens(size);
    onSum = withoutQueens(2 * size);
    onDifference = withoutQueens(2 * size);
    board.queens().forEach(queen -> place(queen.row(), queen.column()));
  }

  /** Returns the first solution, if the meter and the listener last until then. */
  Optional<Placement> run(Meter meter) {
    int[] openRows = IntStream.range(0, size).filter(row -> columns[row] == NO_QUEEN).toArray();
    int depth = 0;
    int column = 0;
    while (depth < openRows.length) {
      if (meter.isExhausted() || !listener.wantsEvents() || (depth == 0 && column == size)) {
        return Optional.empty();
      }
      if (column == size) {
        depth--;
        column = undo(openRows[depth]) + 1;
      } else if (tryToPlace(new Square(openRows[depth], column))) {
        meter.charge(1, size);
        depth++;
        column = 0;
      } else {
        column++;
      }
    }
    return Optional.of(Placement.of(columns));
  }

  private boolean tryToPlace(Square square) {
    int row = square.row();
    int column = square.column();
    if (!board.isOpen(row, column)) {
      listener.onEvent(new BacktrackStep(Action.REJECT, square, Optional.empty()));
      return false;
    }
    int attackingRow =
        Math.min(
            onColumn[column], Math.min(onSum[row + column], onDifference[row - column + size]));
    if (attackingRow != NO_QUEEN) {
      Square attacker = new Square(attackingRow, columns[attackingRow]);
      listener.onEvent(new BacktrackStep(Action.REJECT, square, Optional.of(attacker)));
      return false;
    }
    place(row, column);
    listener.onEvent(new BacktrackStep(Action.PLACE, square, Optional.empty()));
    return true;
  }

  private void place(int row, int column) {
    columns[row] = column;
    holdLines(row, column, row);
  }

  /** Takes back a row's queen, and returns its column. */
  private int undo(int row) {
    int column = columns[row];
    holdLines(row, column, NO_QUEEN);
    listener.onEvent(new BacktrackStep(Action.UNDO, new Square(row, column), Optional.empty()));
    return column;
  }

  private void holdLines(int row, int column, int holder) {
    onColumn[column] = holder;
    onSum[row + column] = holder;
    onDifference[row - column + size] = holder;
  }

  private static int[] withoutQueens(int length) {
    int[] lines = new int[length];
    Arrays.fill(lines, NO_QUEEN);
    return lines;
  }
}
