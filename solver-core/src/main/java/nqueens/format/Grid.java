package nqueens.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import nqueens.board.Square;
import nqueens.internal.input.BadInputException;

/**
 * A board drawn in text, a character for each square.
 *
 * @param size the number of rows and columns
 * @param rows the rows from the top
 */
record Grid(int size, List<Row> rows) {
  static final int MAX_SIZE = 10_000;

  private static final String QUEENS = "Qq\u265B\u2655";
  private static final String BLOCKED = "Xx#";
  private static final String FREE = "._-\u00B7";
  private static final String PADDING = " ,;|\"'[]";
  private static final Pattern COMMENT =
      Pattern.compile("%|//|#+ *[\\p{L}\\d&&[^QqXx01]]|# +\\w\\w");
  private static final Pattern BORDER = Pattern.compile("[ +=|-]*[+=][ +=|-]*");

  /** A line of cells. A ruler is all {@code #} or all {@code -}, so it may be mere decoration. */
  record Row(long line, int width, BitSet queens, BitSet blocked, boolean isRuler) {}

  /** Tells whether a line may be a ruler, a border, or the empty row of a spreadsheet. */
  static boolean isDecoration(String line) {
    return line.matches("[-#=+|,;\" ]*");
  }

  /** Tells whether a line holds nothing but cells, and perhaps a comment. */
  static boolean isRow(String line) {
    String cells = COMMENT.split(line, 2)[0];
    return cells.chars().allMatch(c -> (QUEENS + BLOCKED + FREE + PADDING + "*").indexOf(c) >= 0)
        && cells.chars().anyMatch(c -> PADDING.indexOf(c) < 0);
  }

  /**
   * Reads the rest of the input. A placement may also be drawn in 1 and 0, and have a {@code *} for
   * an attacked queen.
   */
  static Grid read(TextInput input, boolean isPlacement) throws IOException {
    List<Row> rows = new ArrayList<>();
    while (input.peek() != TextInput.END) {
      if (input.peek() == '\n') {
        input.next();
        continue;
      }
      String start = input.lineAhead(200);
      if (start.length() < 200 && BORDER.matcher(start).matches()) {
        input.skipToLineEnd();
        continue;
      }
      Row row = row(input, isPlacement);
      if (row.width > MAX_SIZE || rows.size() > 2 * MAX_SIZE) {
        throw TextInput.error(row.line, "a grid may have up to " + MAX_SIZE + " rows and columns");
      }
      if (row.width > 0) {
        rows.add(row);
      }
    }
    return squared(rows);
  }

  /** Returns the squares that hold a queen, or the blocked ones. */
  List<Square> squares(boolean ofQueens, int limit) {
    List<Square> squares = new ArrayList<>();
    for (int index = 0; index < size; index++) {
      Row row = rows.get(index);
      for (int column : (ofQueens ? row.queens : row.blocked).stream().toArray()) {
        squares.add(new Square(index, column));
      }
      if (squares.size() > limit) {
        throw TextInput.error(row.line, "a grid may mark up to " + limit + " squares");
      }
    }
    return squares;
  }

  private static Row row(TextInput input, boolean isPlacement) throws IOException {
    StringBuilder cells = new StringBuilder();
    String known = QUEENS + BLOCKED + FREE + (isPlacement ? "*10" : "");
    while (input.peek() != TextInput.END && input.peek() != '\n' && cells.length() <= MAX_SIZE) {
      int cell = input.peek();
      if ("#%/`".indexOf(cell) >= 0 && startsComment(input.lineAhead(80))) {
        input.skipToLineEnd();
      } else if (known.indexOf(cell) >= 0) {
        cells.append((char) input.next());
      } else if (cell == '"' && cells.length() > 1) {
        // In a list of strings, such as [".Q", "Q."], each string is a row.
        input.next();
        if (input.lineAhead(8).matches(" *, *\"[^\"]{2}.*")) {
          break;
        }
      } else if (PADDING.indexOf(input.next()) < 0) {
        throw TextInput.error(
            input.line(),
            TextInput.quote(Character.toString(cell))
                + " is not a square of a grid. Use Q for a queen, X or # for a blocked square"
                + " and . for a free one");
      }
    }
    return row(input.line(), cells.toString());
  }

  private static boolean startsComment(String text) {
    return text.startsWith("%")
        || text.startsWith("//")
        || text.startsWith("```")
        || (COMMENT.matcher(text).lookingAt() && !text.matches("[QqXx#._ -]*"));
  }

  private static Row row(long line, String cells) {
    BitSet queens = new BitSet();
    BitSet blocked = new BitSet();
    for (int column = 0; column < cells.length(); column++) {
      char cell = cells.charAt(column);
      queens.set(column, cell == '1' || QUEENS.indexOf(cell) >= 0);
      blocked.set(column, BLOCKED.indexOf(cell) >= 0);
    }
    // A star is an attacked queen only if it is the one mark on its row: some people draw the free
    // squares as stars.
    int star = cells.indexOf('*');
    if (queens.isEmpty() && star >= 0 && star == cells.lastIndexOf('*')) {
      queens.set(star);
    }
    return new Row(line, cells.length(), queens, blocked, cells.matches("#*|-*"));
  }

  private static Grid squared(List<Row> lines) {
    if (lines.isEmpty()) {
      throw new BadInputException("the grid is empty");
    }
    Row first = lines.stream().filter(row -> !row.isRuler).findFirst().orElse(lines.get(0));
    List<Row> rows = lines.stream().filter(r -> !r.isRuler || r.width == first.width).toList();
    for (Row row : rows) {
      if (row.width != first.width) {
        throw TextInput.error(
            row.line,
            "this row has %s squares, but line %s has %s"
                .formatted(row.width, first.line, first.width));
      }
    }
    if (rows.size() != first.width) {
      throw TextInput.error(
          rows.get(rows.size() - 1).line,
          "the grid has %s rows of %s squares, and must be square"
              .formatted(rows.size(), first.width));
    }
    return new Grid(first.width, rows);
  }
}
