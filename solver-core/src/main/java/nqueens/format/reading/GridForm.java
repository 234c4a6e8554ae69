package nqueens.format.reading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nqueens.board.Square;

/** Reads the forms that have a character for each square, and works out which is the queen. */
final class GridForm {
  private static final String USUAL = Cells.QUEENS + "1";

  private GridForm() {}

  /** Returns the form, which the first row shows: one row of a large grid has a single queen. */
  static PlacementForm read(Sample sample, Series series) throws IOException {
    boolean mayBeFlat = series.hints.allow(PlacementForm.FLAT_GRID);
    Predicate<Grid> isFlat = grid -> mayBeFlat && (series.isNamed() || looksWhole(grid));
    Grids grids =
        new Grids(sample.style, Cells.ALL, isFlat, grid -> series.add(queens(unframed(grid))));
    grids.read(sample.pass(true), series.skipped, series::addLone);
    return grids.areFlat ? PlacementForm.FLAT_GRID : PlacementForm.GRID;
  }

  private static boolean looksWhole(Grid grid) {
    return grid.size() > 3 && queens(grid).queens() >= grid.size() - 1;
  }

  /** Returns the inside, if one mark runs all round the grid. */
  private static Grid unframed(Grid grid) {
    List<String> rows = grid.rows();
    int last = grid.size() - 1;
    String edge = rows.get(0).substring(0, 1);
    if (last < 5
        || !(rows.get(0) + rows.get(last)).matches("([#*+@\u2588])\\1*+")
        || !rows.stream().allMatch(row -> row.startsWith(edge) && row.endsWith(edge))) {
      return grid;
    }
    Stream<String> inside = rows.subList(1, last).stream().map(row -> row.substring(1, last));
    return new Grid(grid.line(), inside.toList());
  }

  private static Draft queens(Grid grid) {
    long letters = grid.count(Cells.QUEENS);
    long ones = grid.count("1");
    boolean onesFill = grid.size() > 2 && 2 * ones > (long) grid.size() * grid.size();
    if (onesFill || (letters > 0 && ones > 1 && letters + ones > grid.size())) {
      throw Line.error(grid.line(), "in this grid 1 may or may not be a queen. Use Q and .");
    }
    List<Square> queens = letters + ones > 0 ? usualQueens(grid) : markedQueens(grid);
    return Draft.drawn(grid.size(), queens, grid.line());
  }

  /** A star is an attacked queen only if it is alone on its row: some draw free squares so. */
  private static List<Square> usualQueens(Grid grid) {
    List<Square> queens = new ArrayList<>(grid.squares(USUAL));
    for (int index = 0; index < grid.size(); index++) {
      String row = grid.rows().get(index);
      if (row.contains("*") && Cells.count(row, USUAL + "*") == 1) {
        queens.add(new Square(index, row.indexOf('*')));
      }
    }
    return queens;
  }

  /** With no Q and no 1, the queen is the mark that most rows have once. */
  private static List<Square> markedQueens(Grid grid) {
    List<String> marks =
        Stream.of(Cells.MARKS.split(""))
            .filter(mark -> rowsWithOne(grid, mark) > 0)
            .sorted(Comparator.comparingLong(mark -> -rowsWithOne(grid, mark)))
            .toList();
    if (marks.isEmpty() || rowsWithOne(grid, "*") == grid.size()) {
      return usualQueens(grid);
    }
    if (marks.size() > 1 && 2 * rowsWithOne(grid, marks.get(1)) > rowsWithOne(grid, marks.get(0))) {
      String cause = "in this grid either %s or %s may be the queen. Use Q";
      throw Line.error(grid.line(), cause, marks.get(0), marks.get(1));
    }
    return grid.squares(marks.get(0));
  }

  private static long rowsWithOne(Grid grid, String mark) {
    return grid.rows().stream().filter(row -> Cells.count(row, mark) == 1).count();
  }
}
