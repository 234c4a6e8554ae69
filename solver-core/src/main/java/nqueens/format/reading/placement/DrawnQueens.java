package nqueens.format.reading.placement;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import nqueens.board.Square;
import nqueens.format.reading.Cells;
import nqueens.format.reading.Grid;
import nqueens.format.reading.TextInput;

/** Works out which character of a grid is the queen. */
final class DrawnQueens {
  private static final String USUAL = Cells.QUEENS + "1";

  private DrawnQueens() {}

  static Draft of(Grid drawn) {
    Grid grid = drawn.withoutFrame("#*+@\u2588");
    long letters = grid.count(Cells.QUEENS);
    long ones = grid.count("1");
    boolean onesFill = grid.size() > 2 && 2 * ones > (long) grid.size() * grid.size();
    if (onesFill || (letters > 0 && ones > 1 && letters + ones > grid.size())) {
      throw TextInput.error(grid.line(), "in this grid 1 may or may not be a queen. Use Q and .");
    }
    return Draft.drawn(
        grid.size(), letters + ones > 0 ? usualQueens(grid) : markedQueens(grid), grid.line());
  }

  /** A star is an attacked queen only if it is alone on its row: some draw free squares so. */
  private static List<Square> usualQueens(Grid grid) {
    List<Square> queens = new ArrayList<>(grid.squares(USUAL));
    for (int index = 0; index < grid.size(); index++) {
      String row = grid.rows().get(index);
      int star = row.indexOf('*');
      if (star >= 0
          && star == row.lastIndexOf('*')
          && USUAL.chars().allMatch(queen -> row.indexOf(queen) < 0)) {
        queens.add(new Square(index, star));
      }
    }
    return queens;
  }

  /** With no Q and no 1, the queen is the mark that most rows have once. */
  private static List<Square> markedQueens(Grid grid) {
    List<String> marks =
        Cells.MARKS
            .chars()
            .mapToObj(Character::toString)
            .filter(mark -> rowsWithOne(grid, mark) > 0)
            .sorted(Comparator.comparingLong(mark -> -rowsWithOne(grid, mark)))
            .toList();
    if (marks.isEmpty() || rowsWithOne(grid, "*") == grid.size()) {
      return usualQueens(grid);
    }
    if (marks.size() > 1 && 2 * rowsWithOne(grid, marks.get(1)) > rowsWithOne(grid, marks.get(0))) {
      throw TextInput.error(
          grid.line(),
          "in this grid either %s or %s may be the queen. Use Q"
              .formatted(marks.get(0), marks.get(1)));
    }
    return grid.squares(marks.get(0));
  }

  private static long rowsWithOne(Grid grid, String mark) {
    return grid.rows().stream()
        .filter(row -> row.contains(mark) && row.indexOf(mark) == row.lastIndexOf(mark))
        .count();
  }
}
