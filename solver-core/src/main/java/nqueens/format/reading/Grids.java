package nqueens.format.reading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;

/**
 * Reads lines as square grids. A row is a line, a quoted string, or the inside of the innermost
 * brackets. A grid ends when it has as many rows as columns, unless each row is a whole grid.
 */
final class Grids {
  private record Row(long line, String cells, int rank) {}

  private static final int MAX_SIZE = 10_000;
  private static final int MAX_CELLS = 1_000_000;

  boolean areFlat;
  private final GridStyle style;
  private final String alphabet;
  private final Predicate<Grid> isFlat;
  private final Consumer<Grid> found;
  private final List<Row> drawn = new ArrayList<>();

  /**
   * The rows and the rules, such as {@code ----} or {@code ,,,}, which count if rows are missing.
   */
  private final List<Row> withRules = new ArrayList<>();

  private final StringBuilder cells = new StringBuilder();

  /** The squares that are not parted from the one before as the second is from the first. */
  private final BitSet breaks = new BitSet();

  private Line line = Line.blank(1);
  private boolean hasGrid;
  private boolean isSpacedOut;
  private int rank;
  private int depth;
  private char separator;
  private char firstSeparator;

  /** The number of cells before the open quote, or −1 outside quotes. */
  private int quoted = -1;

  /** {@code alphabet} has the squares, and {@code isFlat} is asked if the first row is a grid. */
  Grids(GridStyle style, String alphabet, Predicate<Grid> isFlat, Consumer<Grid> found) {
    this.style = style;
    this.alphabet = alphabet;
    this.isFlat = isFlat;
    this.found = found;
  }

  /** Reads all lines, and tells {@code numbers} of each number that stands alone. */
  void read(Line.Source lines, Skipped skipped, ObjIntConsumer<Long> numbers) throws IOException {
    for (Line next = lines.next(); next != null; next = lines.next()) {
      boolean isWhole = !line.continues() && !next.continues() && cells.isEmpty();
      line = next;
      String text = line.data();
      if (!line.isData()) {
        readOther();
      } else if (isWhole && depth == 0 && style.isNumber(text)) {
        endGrid(false);
        numbers.accept(line.number(), Integer.parseInt(text.replaceAll("\\D", "")));
      } else if (isWhole && GridStyle.namesColumns(text)) {
        skipped.add(line.number(), "names the columns", line.text());
      } else {
        rank = isWhole ? style.rank(line) : rank;
        readSquares(isWhole ? style.squares(text) : GridStyle.withoutDecimals(text));
      }
    }
    if (depth > 0) {
      throw Line.error(line.number(), "a bracket is never closed. Is the text cut short?");
    }
    endGrid(!hasGrid);
  }

  /** A blank line ends a grid, unless it may be a stray one in the first, or follows each row. */
  private void readOther() {
    String squares = style.squares(line.data()).replaceAll("[\\s,;|\"]", "");
    boolean isBlank = squares.isEmpty() && !line.text().contains("|");
    isSpacedOut |= isBlank && drawn.size() == 1 && !hasGrid;
    if (line.kind() == Line.Kind.PROSE
        || (isBlank && hasGrid && !isSpacedOut && !drawn.isEmpty())) {
      endGrid(false);
    } else if (!squares.isEmpty() && Cells.count(squares, alphabet) == squares.length()) {
      keep(new Row(line.number(), squares, 0));
    }
  }

  private void readSquares(String text) {
    long others = text.length() - Cells.count(text, alphabet + Cells.PADDING + "/");
    if (others > 1 || (!line.label().isEmpty() && text.matches("\\W*+\\d\\W++\\d\\W*+"))) {
      String cause = "%s is neither a title nor a row. Keep only the grid";
      throw Line.error(line.number(), cause, Line.quote(line.text()));
    }
    text.chars().forEach(sign -> step((char) sign));
    // Inside brackets a row may be wrapped, or have a line for each square.
    if (!line.continues() && (depth == 0 || (depth == 1 && cells.length() > 1))) {
      endRow();
    }
  }

  private void step(char sign) {
    int bracket = "[({])}".indexOf(sign);
    depth += bracket < 0 ? 0 : bracket < 3 ? 1 : -1;
    if (alphabet.indexOf(sign) >= 0) {
      add(sign);
    } else if (sign == '"' || sign == '\'') {
      quote();
    } else if (depth < 0) {
      throw Line.error(line.number(), "a bracket closes that was never opened");
    } else if (bracket >= 0 || sign == '/' || (sign == ';' && depth > 0 && cells.length() > 1)) {
      endRow();
    } else if (Cells.PADDING.indexOf(sign) >= 0) {
      separator = sign == ' ' && separator != 0 ? separator : sign;
    } else {
      String use = "Use Q for a queen, X or # for a blocked square and . for a free one";
      throw Line.error(line.number(), "%s is not a square. %s", Line.quote("" + sign), use);
    }
  }

  /** A string is a square if it has one character or none, and otherwise a row. */
  private void quote() {
    int length = quoted < 0 ? 1 : cells.length() - quoted;
    quoted = quoted < 0 ? cells.length() : -1;
    if (length == 0) {
      add('.');
    } else if (length > 1) {
      endRow();
    }
  }

  private void add(char cell) {
    if (cells.length() == MAX_CELLS) {
      throw Line.error(line.number(), "a line may have up to %s squares", MAX_CELLS);
    }
    firstSeparator = cells.length() <= 1 ? separator : firstSeparator;
    breaks.set(cells.length(), separator != firstSeparator);
    separator = 0;
    cells.append(cell);
  }

  private void endRow() {
    int width = cells.length();
    int root = (int) Math.sqrt(width);
    if (width == 0) {
      return;
    }
    areFlat |= !hasGrid && drawn.isEmpty() && root * root == width && isFlat.test(folded(root));
    if (!areFlat) {
      addRow(new Row(line.number(), cells.toString(), rank), width);
    } else if (root * root == width && breaks.stream().allMatch(at -> at % root == 0)) {
      hasGrid = true;
      found.accept(folded(root));
    } else {
      throw Line.error(line.number(), "the %s squares here are not N rows of N squares", width);
    }
    cells.setLength(0);
    breaks.clear();
    quoted = Math.min(quoted, 0);
  }

  private Grid folded(int size) {
    return new Grid(line.number(), List.of(cells.toString().split("(?<=\\G.{" + size + "})")));
  }

  private void addRow(Row row, int width) {
    keep(row);
    drawn.add(row);
    Row first = drawn.get(0);
    if (width != first.cells.length()) {
      String other = first.line == row.line ? "the first on its line" : "line " + first.line;
      String cause = "this row has %s squares, but %s has %s";
      throw Line.error(row.line, cause, width, other, first.cells.length());
    } else if (drawn.size() == width) {
      pass(drawn);
    }
  }

  private void keep(Row row) {
    if (row.cells.length() > MAX_SIZE || withRules.size() > 3 * MAX_SIZE) {
      throw Line.error(row.line, "a grid may have up to %s rows and columns", MAX_SIZE);
    } else if (!areFlat) {
      withRules.add(row);
    }
  }

  /** Ends a grid that lacks rows. The rules that are as wide as its rows may make up for them. */
  private void endGrid(boolean mayBeAllRules) {
    if (!drawn.isEmpty() || (mayBeAllRules && !withRules.isEmpty())) {
      int width = (drawn.isEmpty() ? withRules : drawn).get(0).cells.length();
      pass(withRules.stream().filter(row -> row.cells.length() == width).toList());
    }
    withRules.clear();
  }

  private void pass(List<Row> rows) {
    Row first = rows.get(0);
    Row last = rows.get(rows.size() - 1);
    if (rows.size() != last.cells.length()) {
      String cause = "the grid has %s rows of %s squares, and must be square";
      throw Line.error(last.line, cause, rows.size(), last.cells.length());
    }
    int step = Integer.signum(last.rank - first.rank);
    List<String> fromRowOne = new ArrayList<>();
    for (Row row : rows) {
      if (row.rank != first.rank + step * fromRowOne.size()) {
        throw Line.error(row.line, "the number beside this row is out of order");
      }
      fromRowOne.add(step < 0 ? 0 : fromRowOne.size(), row.cells);
    }
    withRules.clear();
    drawn.clear();
    hasGrid = true;
    found.accept(new Grid(first.line, fromRowOne));
  }
}
