package nqueens.format.reading;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Splits lines into the rows of grids. A row is a line, a quoted string, or the inside of the
 * innermost brackets.
 */
public final class GridRows implements Source<Row> {
  /** A row may be a whole grid on one line. */
  private static final int MAX_CELLS = 1_000_000;

  private static final Pattern DECIMAL =
      Pattern.compile("(?<![\\d.])([01])\\.0*+(?:e\\+00)?(?![\\d.])");
  private static final Pattern BOXED = Pattern.compile("\\[ ?(.) ?\\]");

  private final Source<Line> lines;
  private final GridMargins margins;
  private final String alphabet;
  private final Skipped skipped;
  private final Queue<Row> rows = new ArrayDeque<>();
  private final StringBuilder cells = new StringBuilder();
  private long line;
  private boolean isInLine;
  private Gap gap = Gap.NONE;
  private int rank = Row.NO_RANK;
  private int depth;

  /** The number of cells before the open quote, or −1 outside quotes. */
  private int quoted = -1;

  /**
   * Reads lines.
   *
   * @param alphabet the characters that may be squares
   */
  public GridRows(Source<Line> lines, GridMargins margins, String alphabet, Skipped skipped) {
    this.lines = lines;
    this.margins = margins;
    this.alphabet = alphabet;
    this.skipped = skipped;
  }

  @Override
  public @Nullable Row next() throws IOException {
    while (rows.isEmpty()) {
      Line next = lines.next();
      if (next == null) {
        return null;
      }
      line = next.number();
      if (next.kind() == Line.Kind.RULE && cells.isEmpty()) {
        rule(next.text());
      } else if (next.isData()) {
        // A label on each row, such as "Row 1:", parts nothing.
        data(next);
      } else if (cells.isEmpty()) {
        gap = gap.after(next);
      }
    }
    return rows.poll();
  }

  /** Refuses a text that has ended inside brackets. */
  public void checkClosed() {
    if (depth > 0) {
      throw TextInput.error(line, "a bracket is never closed. Is the text cut short?");
    }
  }

  /** Writes NumPy's {@code 0.} and {@code 1.0} as digits. */
  static String withoutDecimals(String text) {
    if (!text.contains("0.") && !text.contains("1.")) {
      return text;
    }
    String whole = DECIMAL.matcher(text).replaceAll("$1");
    return whole.contains(".") ? text : whole;
  }

  private void rule(String text) {
    String squares = delimited(margins.closed(text)).replaceAll("[ ,;|\"]", "");
    if (!squares.isEmpty() && squares.chars().allMatch(cell -> alphabet.indexOf(cell) >= 0)) {
      rows.add(new Row(Row.Kind.RULE, line, squares, Row.NO_RANK, gap));
      gap = Gap.LINE;
    }
  }

  private void data(Line next) {
    String text = next.data();
    boolean isWholeLine = !isInLine && !next.continues() && cells.isEmpty();
    isInLine = next.continues();
    if (isWholeLine && depth == 0 && margins.isNumber(text)) {
      rows.add(new Row(Row.Kind.NUMBER, line, text, Row.NO_RANK, gap));
    } else if (isWholeLine && text.length() < margins.longest() * 4L && namesColumns(text)) {
      skipped.add(line, "names the columns", text);
    } else {
      squares(isWholeLine ? delimited(margins.closed(withoutRanks(text))) : text);
    }
  }

  private void squares(String text) {
    withoutDecimals(text).chars().forEach(character -> step((char) character));
    if (isInLine) {
      return;
    }
    // Inside brackets a row may be wrapped, or have a line for each square.
    if (depth == 0 || (depth == 1 && cells.length() > 1)) {
      endRow();
    }
    quoted = -1;
    gap = gap == Gap.NONE ? Gap.LINE : gap;
  }

  private static boolean namesColumns(String text) {
    boolean mayDo = text.indexOf('2') >= 0 || text.indexOf('b') >= 0 || text.indexOf('B') >= 0;
    return mayDo && GridMargins.namesColumns(text);
  }

  private String withoutRanks(String text) {
    String rest = margins.ranksBefore() ? withoutRank(text, GridMargins.RANK_BEFORE) : text;
    return margins.ranksAfter() ? withoutRank(rest, GridMargins.RANK_AFTER) : rest;
  }

  private String withoutRank(String text, Pattern pattern) {
    Matcher found = pattern.matcher(text);
    if (!found.find()) {
      throw TextInput.error(line, "this row has no number beside it, as the first rows have");
    }
    rank = Integer.parseInt(found.group(1));
    return (text.substring(0, found.start()) + text.substring(found.end())).strip();
  }

  /** Writes the blank squares of a row such as {@code | |Q| |}, {@code ,Q,} or {@code [ ][Q]}. */
  private static String delimited(String text) {
    if (text.startsWith("[") && BOXED.matcher(text).replaceAll("").isBlank()) {
      return BOXED.matcher(text).replaceAll(box -> box.group(1).equals(" ") ? "." : "$1");
    }
    String[] parts;
    if (text.length() > 2 && text.startsWith("|") && text.endsWith("|")) {
      parts = text.substring(1, text.length() - 1).split("\\|", -1);
    } else if (text.contains(",,") && text.replace(",", "").matches("[^._0-]{0,2}")) {
      parts = text.split(",", -1);
    } else {
      return text;
    }
    String squares =
        String.join("", Arrays.stream(parts).map(GridRows::betweenDelimiters).toList());
    boolean hasDoubleFrame = text.startsWith("||");
    return parts.length > 1 && squares.length() == parts.length && !hasDoubleFrame ? squares : text;
  }

  private static String betweenDelimiters(String part) {
    String square = part.replace('_', ' ').strip();
    return square.isEmpty() ? "." : square;
  }

  private void step(char character) {
    if (character == '"' || character == '\'') {
      quote();
    } else if ("[({".indexOf(character) >= 0) {
      endRow();
      depth++;
    } else if ("])}".indexOf(character) >= 0) {
      if (--depth < 0) {
        throw TextInput.error(line, "a bracket closes that was never opened");
      }
      endRow();
    } else if (character == '/' || (character == ';' && depth > 0 && cells.length() > 1)) {
      endRow();
    } else if (alphabet.indexOf(character) >= 0) {
      add(character);
    } else if (Cells.PADDING.indexOf(character) < 0) {
      throw TextInput.error(
          line,
          TextInput.quote(Character.toString(character))
              + " is not a square of a grid. Use Q for a queen, X or # for a blocked square and ."
              + " for a free one");
    }
  }

  /** A string is a square if it has one character or none, and otherwise a row. */
  private void quote() {
    if (quoted < 0) {
      quoted = cells.length();
      return;
    }
    int length = cells.length() - quoted;
    quoted = -1;
    if (length == 0) {
      add('.');
    } else if (length > 1) {
      endRow();
    }
  }

  private void add(char cell) {
    if (cells.length() == MAX_CELLS) {
      throw TextInput.error(line, "a line of a grid may have up to " + MAX_CELLS + " squares");
    }
    cells.append(cell);
  }

  private void endRow() {
    if (!cells.isEmpty()) {
      rows.add(new Row(Row.Kind.SQUARES, line, cells.toString(), rank, gap));
      cells.setLength(0);
      gap = Gap.NONE;
      quoted = Math.min(quoted, 0);
    }
  }
}
