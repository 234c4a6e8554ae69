package nqueens.format.reading;

import java.io.IOException;
import java.util.BitSet;
import java.util.function.ObjIntConsumer;
import nqueens.support.BadInputException;

/**
 * Splits lines into the rows of grids. A row is a line, a quoted string, or the inside of the
 * innermost brackets.
 */
final class GridRows {
  /** A row may be a whole grid on one line. */
  private static final int MAX_CELLS = 1_000_000;

  private final GridStyle style;
  private final String alphabet;
  private final Grids grids;
  private final StringBuilder cells = new StringBuilder();

  /** The squares that are not parted from the one before as the second is from the first. */
  private final BitSet breaks = new BitSet();

  private Line line = Line.blank(1);
  private int rank;
  private int depth;
  private char separator;
  private char firstSeparator;

  /** The number of cells before the open quote, or −1 outside quotes. */
  private int quoted = -1;

  /** {@code alphabet} has the characters that may be squares. */
  GridRows(GridStyle style, String alphabet, Grids grids) {
    this.style = style;
    this.alphabet = alphabet;
    this.grids = grids;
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
        grids.end();
        numbers.accept(line.number(), Integer.parseInt(text.replaceAll("\\D", "")));
      } else if (isWhole && GridStyle.namesColumns(text)) {
        skipped.add(line.number(), "names the columns", line.text());
      } else if (!line.label().isEmpty() && text.matches("\\W*+\\d\\W++\\d\\W*+")) {
        throw notARow();
      } else {
        rank = isWhole ? style.rank(line) : rank;
        readSquares(isWhole ? style.squares(text) : GridStyle.withoutDecimals(text));
      }
    }
    if (depth > 0) {
      throw Line.error(line.number(), "a bracket is never closed. Is the text cut short?");
    }
    grids.finish();
  }

  private void readOther() {
    String squares = style.squares(line.data()).replaceAll("[\\s,;|\"]", "");
    if (line.kind() == Line.Kind.PROSE) {
      grids.end();
    } else if (squares.isEmpty() && !line.text().contains("|")) {
      grids.addBlankLine();
    } else if (!squares.isEmpty()
        && squares.chars().allMatch(sign -> alphabet.indexOf(sign) >= 0)) {
      grids.add(new Grids.Row(line.number(), squares, 0, true), new BitSet());
    }
  }

  private void readSquares(String text) {
    for (char sign : text.toCharArray()) {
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
      } else {
        pad(sign);
      }
    }
    // Inside brackets a row may be wrapped, or have a line for each square.
    if (!line.continues() && (depth == 0 || (depth == 1 && cells.length() > 1))) {
      endRow();
    }
  }

  private void pad(char sign) {
    if (Cells.PADDING.indexOf(sign) < 0) {
      String use = "Use Q for a queen, X or # for a blocked square and . for a free one";
      throw line.data().length() - Cells.count(line.data(), alphabet + Cells.PADDING) > 1
          ? notARow()
          : Line.error(line.number(), "%s is not a square. %s", Line.quote("" + sign), use);
    }
    separator = sign == ' ' && separator != 0 ? separator : sign;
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
    if (!cells.isEmpty()) {
      grids.add(new Grids.Row(line.number(), cells.toString(), rank, false), breaks);
      cells.setLength(0);
      breaks.clear();
      quoted = Math.min(quoted, 0);
    }
  }

  private BadInputException notARow() {
    String cause = "%s is neither a title nor a row. Keep only the grid";
    return Line.error(line.number(), cause, Line.quote(line.text()));
  }
}
