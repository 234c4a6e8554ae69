package nqueens.board;

import java.util.ArrayList;
import java.util.List;

/** The textbook solver, with no bit tricks, to hold the fast ones against. */
public final class NaiveSolver {
  private NaiveSolver() {}

  /** Returns every solution, in lexicographic order. */
  public static List<Placement> solutions(Board board) {
    List<Placement> found = new ArrayList<>();
    extend(board, new int[board.size()], 0, found);
    return found;
  }

  public static Placement image(Placement placement, Symmetry symmetry) {
    int[] columns = new int[placement.size()];
    for (int row = 0; row < columns.length; row++) {
      Square square = symmetry.apply(columns.length, new Square(row, placement.column(row)));
      columns[square.row()] = square.column();
    }
    return Placement.of(columns);
  }

  private static void extend(Board board, int[] columns, int row, List<Placement> found) {
    if (row == board.size()) {
      found.add(Placement.of(columns));
      return;
    }
    for (int column = 0; column < board.size(); column++) {
      if (fits(board, columns, row, column)) {
        columns[row] = column;
        extend(board, columns, row + 1, found);
      }
    }
  }

  private static boolean fits(Board board, int[] columns, int row, int column) {
    for (int above = 0; above < row; above++) {
      if (attack(row - above, column - columns[above])) {
        return false;
      }
    }
    for (Square queen : board.queens()) {
      if (attack(row - queen.row(), column - queen.column())) {
        return false;
      }
    }
    return board.isOpen(row, column);
  }

  private static boolean attack(int rows, int columns) {
    return (rows != 0 || columns != 0)
        && (rows == 0 || columns == 0 || Math.abs(rows) == Math.abs(columns));
  }
}
