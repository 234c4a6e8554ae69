package nqueens.format.reading.placement;

import java.io.IOException;
import java.util.stream.IntStream;
import nqueens.format.reading.Cells;
import nqueens.format.reading.Grid;
import nqueens.format.reading.GridRows;
import nqueens.format.reading.Grids;
import nqueens.format.reading.Row;
import nqueens.format.reading.TextInput;

/** Reads the forms that have a character for each square. */
final class GridForms {
  /** A shorter line of 0 and 1 is more likely a list. */
  private static final int MIN_FLAT_SIZE = 4;

  private GridForms() {}

  /** Reads grids that have a row on each line, or in each string or pair of brackets. */
  static boolean readRows(Input input, Findings findings) throws IOException {
    Series series = new Series(input, findings);
    Grids grids = new Grids(rows(input, findings), input.isCut(), row -> addLone(row, series));
    for (Grid grid = grids.next(); grid != null; grid = grids.next()) {
      if (mayBePairs(grid, input) || !series.add(DrawnQueens.of(grid))) {
        return false;
      }
    }
    if (input.isCut() && series.count() == 0 && grids.hasRows()) {
      series.add(Draft.unfinished());
    }
    return series.finish(input.isCut());
  }

  /** Reads grids that have all their squares in one row. */
  static boolean readFlat(Input input, Findings findings) throws IOException {
    Series series = new Series(input, findings);
    GridRows rows = rows(input, findings);
    for (Row row = rows.next(); row != null; row = rows.next()) {
      int size = (int) Math.sqrt(row.cells().length());
      boolean isSquare = size * size == row.cells().length();
      if (row.kind() == Row.Kind.NUMBER) {
        addLone(row, series);
      } else if (row.kind() == Row.Kind.RULE) {
        findings.skipped().add(row.line(), "is read as a rule", row.cells());
      } else if (series.count() == 0 && !input.isNamed() && !(isSquare && isLikely(row, size))) {
        return false;
      } else if (!isSquare) {
        throw TextInput.error(
            row.line(), "the " + row.cells().length() + " squares here make no square grid");
      } else if (!series.add(folded(row, size))) {
        return false;
      }
    }
    if (!input.isCut()) {
      rows.checkClosed();
    }
    return series.finish(input.isCut());
  }

  private static boolean mayBePairs(Grid grid, Input input) {
    return grid.size() == 2
        && !input.isNamed()
        && input.sample().notNumbers().isEmpty()
        && input.sample().groups().stream().anyMatch(group -> group.size() == 2);
  }

  /** One row of a large grid has a single queen. */
  private static boolean isLikely(Row row, int size) {
    return size >= MIN_FLAT_SIZE && folded(row, size).queens() >= size - 1;
  }

  private static Draft folded(Row row, int size) {
    return DrawnQueens.of(
        new Grid(
            row.line(),
            IntStream.range(0, size)
                .mapToObj(index -> row.cells().substring(index * size, (index + 1) * size))
                .toList()));
  }

  private static GridRows rows(Input input, Findings findings) {
    return new GridRows(input.lines(), input.sample().margins(), Cells.ALL, findings.skipped());
  }

  private static void addLone(Row row, Series series) {
    series.addLone(Integer.parseInt(row.cells()), row.line());
  }
}
