package nqueens.format;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.board.Arrangement;
import nqueens.board.Placement;
import nqueens.internal.input.BadInputException;
import nqueens.internal.input.Setting;

/**
 * Reads all that {@link PlacementFormat} writes, and what people type: lists of columns, pairs,
 * chess squares and grids, from 0 or from 1. Bad input is an {@link IllegalArgumentException} that
 * gives the line and the cause.
 *
 * <pre>{@code
 * InputStream in = new ByteArrayInputStream("b1 d2 a3 c4".getBytes(StandardCharsets.UTF_8));
 * Placement placement = PlacementReader.read(in); // [1, 3, 0, 2]
 * }</pre>
 */
public final class PlacementReader {
  private static final int MAX_TITLE_LINES = 10;

  /** This many characters of a line decide what kind of line it is. */
  private static final int LINE_START = 200;

  private static final Pattern JSON = Pattern.compile("\\{\\s*\"[a-zA-Z]");

  /**
   * A grid of 1 and 0 with no separators: a row too long to be a number, or two or more lines that
   * hold nothing else.
   */
  private static final Pattern BINARY_GRID =
      Pattern.compile("(?s)[01]{11}.*|[01]{2,}+ *+\n\\s*+[01]{2}[01\\s]*+([#%`].*)?");

  /** What may stand before the data on its line, as in {@code q = [1, 5, 8]}. */
  private static final Pattern LABEL =
      Pattern.compile("\\p{L}[^:=]*[:=] *(?=[\\[({]|\\d+[ ,;]+\\d+[ ,;]+\\d|\\p{Alpha}\\d+[ ,;])");

  /** A word that is not a chess square such as b4. */
  private static final Pattern WORD = Pattern.compile("(?<![\\p{L}\\d])\\p{L}++(?!\\d)|\\p{L}{4}");

  /** A spreadsheet cell that holds only a small number, which marks its line as data. */
  private static final Pattern NUMBER_CELL =
      Pattern.compile("^\\d{1,3} *[,;]|[,;] *\\d{1,3} *([,;]|$)");

  private static final Pattern NUMBER = Pattern.compile("\\d+(?:[-/:.]\\d+)*");

  private final int minSize;
  private final OptionalInt base;
  private final Consumer<String> notes;

  /**
   * Makes a reader.
   *
   * @param size the N of the board, where it is known; fewer queens then leave rows empty
   * @param base 0 or 1, where the numbers themselves should not decide
   * @param notes is told of titles, and of what could be read in two ways
   */
  public PlacementReader(OptionalInt size, OptionalInt base, Consumer<String> notes) {
    if (base.orElse(0) >>> 1 != 0) {
      throw new BadInputException(
          "%s must be 0 or 1, not %s", new Setting("base"), base.getAsInt());
    }
    this.minSize = size.orElse(0);
    this.base = base;
    this.notes = notes;
  }

  /** Reads text that holds one placement, with a queen on each row. */
  public static Placement read(InputStream in) throws IOException {
    List<Arrangement> found = new ArrayList<>();
    new PlacementReader(OptionalInt.empty(), OptionalInt.empty(), note -> {})
        .read(
            in,
            arrangement -> {
              if (!found.isEmpty()) {
                throw new BadInputException("the text holds more than one placement");
              }
              found.add(arrangement);
            });
    return found
        .get(0)
        .placement()
        .orElseThrow(() -> new BadInputException("not every row has exactly one queen"));
  }

  /**
   * Passes the arrangement in the text to {@code found}, or one for each line of a list. There is
   * at least one.
   */
  public void read(InputStream in, Consumer<Arrangement> found) throws IOException {
    TextInput input = new TextInput(in);
    boolean columnsFirst = skipTitles(input).matches("(?i)\\W*col\\w*\\W+row\\W*");
    String start = input.ahead(20 * LINE_START);
    if (start.startsWith("<")) {
      found.accept(SvgReader.read(input));
    } else if (Grid.isRow(input.lineAhead(LINE_START)) || BINARY_GRID.matcher(start).matches()) {
      Grid grid = Grid.read(input, true);
      found.accept(Arrangement.of(grid.size(), grid.squares(true, BoardReader.MAX_ENTRIES)));
    } else {
      boolean isJson = JSON.matcher(start).lookingAt();
      if (isJson) {
        skipToColumns(input);
      }
      NumberGroups groups =
          new NumberGroups(new Numbering(minSize, base, columnsFirst, notes), found);
      new NumberScanner(input, groups).scan(isJson);
      if (isJson && !input.skipPast("}")) {
        throw TextInput.error(input.line(), "the JSON object never ends. Is it cut short?");
      }
      if (isJson && input.skipPast("\"columns\"")) {
        throw TextInput.error(input.line(), "here is a second placement. Give one object");
      }
      groups.finish();
    }
  }

  private static void skipToColumns(TextInput input) throws IOException {
    if (!input.skipPast("\"columns\"") || !input.ahead(40).matches("(?s)\\s*:\\s*\\[.*")) {
      throw TextInput.error(input.line(), "the JSON object has no list named columns");
    }
  }

  /** Skips the titles at the start and returns the last, which may be the header of a table. */
  private String skipTitles(TextInput input) throws IOException {
    List<String> titles = new ArrayList<>();
    long firstTitle = 0;
    String lastTitle = "";
    while (input.peek() != TextInput.END && titles.size() <= MAX_TITLE_LINES) {
      String line = input.peek() <= ' ' ? "" : input.lineAhead(LINE_START);
      Matcher label = LABEL.matcher(line);
      if (line.isEmpty()) {
        input.next();
      } else if (line.length() < LINE_START && Grid.isDecoration(line)) {
        input.skipToLineEnd();
      } else if (Grid.isRow(line) || !Tokens.skipComment(input)) {
        if (label.lookingAt() || !isTitle(line)) {
          input.skip(label.lookingAt() ? label.end() : 0);
          titles.forEach(notes);
          return lastTitle;
        }
        firstTitle = titles.isEmpty() ? input.line() : firstTitle;
        lastTitle = line;
        titles.add("line " + input.line() + " is read as a title: " + TextInput.quote(line));
        input.skipToLineEnd();
      }
    }
    if (!titles.isEmpty()) {
      throw TextInput.error(
          firstTitle,
          "unknown format. Give the columns by row, (row,column) pairs, chess squares or a grid");
    }
    return lastTitle;
  }

  /** A title has a word, and too few numbers to be a list with a typing error in it. */
  private static boolean isTitle(String line) {
    long words = WORD.matcher(line).results().count();
    return "<{[(".indexOf(line.charAt(0)) < 0
        && !Grid.isRow(line)
        && !NUMBER_CELL.matcher(line).find()
        && words > 0
        && NUMBER.matcher(line).results().count()
            <= words + (Character.isDigit(line.charAt(0)) ? 0 : 1);
  }
}
