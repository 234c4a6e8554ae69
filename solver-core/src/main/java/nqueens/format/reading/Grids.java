package nqueens.format.reading;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Gathers rows into square grids. A grid ends when it has as many rows as columns. */
final class Grids {
  /** A rule, such as {@code ----} or {@code ,,,}, counts only if the grid needs it. */
  record Row(long line, String cells, int rank, boolean isRule) {}

  private static final int MAX_SIZE = 10_000;

  private final Consumer<Grid> found;
  private final Predicate<Grid> mayBeFlat;
  private final List<Row> rows = new ArrayList<>();
  private final List<Row> drawn = new ArrayList<>();
  private boolean hasGrid;
  private boolean areFlat;
  private boolean isSpacedOut;

  /** {@code mayBeFlat} is asked if the first row is a whole grid, of which it gets the squares. */
  Grids(Consumer<Grid> found, Predicate<Grid> mayBeFlat) {
    this.found = found;
    this.mayBeFlat = mayBeFlat;
  }

  boolean areFlat() {
    return areFlat;
  }

  void add(Row row, BitSet breaks) {
    int width = row.cells.length();
    int root = (int) Math.sqrt(width);
    boolean isFirst = !hasGrid && drawn.isEmpty() && !row.isRule;
    areFlat |= isFirst && root * root == width && mayBeFlat.test(folded(row, root));
    if (areFlat && !row.isRule) {
      if (root * root != width || breaks.stream().anyMatch(at -> at % root != 0)) {
        throw Line.error(row.line, "the %s squares here are not N rows of N squares", width);
      }
      hasGrid = true;
      found.accept(folded(row, root));
    } else if (!areFlat) {
      gather(row, width);
    }
  }

  /** Ends a grid, unless this may be a stray line in the first, or one after each row. */
  void addBlankLine() {
    isSpacedOut |= drawn.size() == 1 && !hasGrid;
    if (!drawn.isEmpty() && hasGrid && !isSpacedOut) {
      end();
    }
  }

  /** Ends a grid that may lack rows, at a title or a number. */
  void end() {
    if (!drawn.isEmpty()) {
      pass(withRules());
    }
    rows.clear();
  }

  void finish() {
    if (!drawn.isEmpty() || (!hasGrid && !rows.isEmpty())) {
      pass(withRules());
    }
  }

  private void gather(Row row, int width) {
    if (width > MAX_SIZE || rows.size() > 3 * MAX_SIZE) {
      throw Line.error(row.line, "a grid may have up to %s rows and columns", MAX_SIZE);
    }
    rows.add(row);
    if (row.isRule) {
      return;
    }
    drawn.add(row);
    Row first = drawn.get(0);
    if (width != first.cells.length()) {
      String other = first.line == row.line ? "the first on its line" : "line " + first.line;
      throw Line.error(
          row.line, "this row has %s squares, but %s has %s", width, other, first.cells.length());
    }
    if (drawn.size() == width) {
      pass(drawn);
    }
  }

  /** Returns the rows so far, with the rules that are as wide as they are. */
  private List<Row> withRules() {
    int width = (drawn.isEmpty() ? rows : drawn).get(0).cells.length();
    return rows.stream().filter(row -> row.cells.length() == width).toList();
  }

  private void pass(List<Row> chosen) {
    Row first = chosen.get(0);
    Row last = chosen.get(chosen.size() - 1);
    if (chosen.size() != last.cells.length()) {
      String cause = "the grid has %s rows of %s squares, and must be square";
      throw Line.error(last.line, cause, chosen.size(), last.cells.length());
    }
    int step = Integer.signum(last.rank - first.rank);
    List<String> cells = new ArrayList<>();
    for (Row row : chosen) {
      if (row.rank != first.rank + step * cells.size()) {
        throw Line.error(row.line, "the number beside this row is out of order");
      }
      cells.add(row.cells);
    }
    if (step < 0) {
      Collections.reverse(cells);
    }
    rows.clear();
    drawn.clear();
    hasGrid = true;
    found.accept(new Grid(first.line, cells));
  }

  private static Grid folded(Row row, int size) {
    return new Grid(
        row.line,
        IntStream.range(0, size)
            .mapToObj(i -> row.cells.substring(i * size, (i + 1) * size))
            .toList());
  }
}
