package nqueens.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import nqueens.board.Board;
import nqueens.internal.input.BadInputException;
import nqueens.internal.input.Setting;

/**
 * Reads a board from CSPLib, ASP, MiniZinc or PyCSP3 data, or from a grid, told apart by content.
 * Bad input is an {@link IllegalArgumentException} that gives the line and the cause.
 *
 * <pre>{@code
 * Path file = Files.createTempFile("board", ".param");
 * Files.writeString(file, "letting n = 8\nletting blocks = [[1, 5], [2, 1]]");
 * Board board = BoardReader.read(file); // N = 8, with two blocked squares
 * }</pre>
 */
public final class BoardReader {
  /** The largest N in a file. */
  public static final int MAX_SIZE = 100_000_000;

  /** The largest file. */
  public static final int MAX_BYTES = 32 << 20;

  /** The most squares, diagonals and other numbers in a file. */
  public static final int MAX_ENTRIES = 4_000_000;

  static final Setting FIRST_DIAGONALS = new Setting("first-diagonals");

  private static final int MAX_TITLE_LINES = 10;

  /** This many characters of a line decide what kind of line it is. */
  private static final int LINE_START = 200;

  /** A line that matches may hold a constraint, so it is never skipped as a title. */
  private static final Pattern DATA =
      Pattern.compile(
          "(?i)^(\\{|letting\\b|\"?\\w+\"? *=|\"\\w+\" *:|(n|m|numdiags) *(:|$))"
              + "|\\w *\\( *\\d[\\d ,.]*\\) *\\.|\\w\\( *\\d|\\[ *[\\[\\d]");

  /** Two letters that cannot be grid cells. A title needs them. */
  private static final Pattern WORD = Pattern.compile("[\\p{L}&&[^QqXx]]\\p{L}");

  private final OptionalInt size;
  private final OptionalInt firstDiagonals;
  private final Consumer<String> notes;

  /**
   * Makes a reader.
   *
   * @param size the N that the file must have
   * @param firstDiagonals how many of the file's barred diagonals to keep
   * @param notes is told of each line that is skipped as a title
   */
  public BoardReader(OptionalInt size, OptionalInt firstDiagonals, Consumer<String> notes) {
    this.size = size;
    this.firstDiagonals = firstDiagonals;
    this.notes = notes;
  }

  /** Reads the whole board in a file. */
  public static Board read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new BoardReader(OptionalInt.empty(), OptionalInt.empty(), note -> {}).read(in);
    }
  }

  /** Reads a board, and leaves the stream open. */
  public Board read(InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw new BadInputException("a board file may hold up to " + (MAX_BYTES >> 20) + " MiB");
    }
    TextInput input = new TextInput(new ByteArrayInputStream(bytes));
    List<String> titles = new ArrayList<>();
    boolean isGrid = startsGrid(input, titles);
    titles.forEach(notes);
    if (isGrid) {
      // Read again: leading lines of # were skipped as comments, but in a grid they are rows of
      // blocked squares.
      TextInput again = new TextInput(new ByteArrayInputStream(bytes));
      while (again.line() < input.line()
          && again.peek() != TextInput.END
          && !Grid.isRow(again.lineAhead(LINE_START))) {
        again.skipPast("\n");
      }
      return fromGrid(Grid.read(again, false));
    }
    StatedBoard stated = new StatedBoard(new Statements(new Tokens(input)));
    return checked(stated.board(firstDiagonals), stated.sizeLine());
  }

  static BadInputException noDiagonals() {
    return new BadInputException("%s needs a file that has diags", FIRST_DIAGONALS);
  }

  /** Skips the comments and titles at the start, and tells whether a grid follows. */
  private static boolean startsGrid(TextInput input, List<String> titles) throws IOException {
    long firstTitle = 0;
    boolean sawCells = false;
    while (input.peek() != TextInput.END && titles.size() <= MAX_TITLE_LINES) {
      if (input.peek() <= ' ') {
        input.next();
        continue;
      }
      String line = input.lineAhead(LINE_START);
      sawCells |= Grid.isRow(line);
      if (Grid.isDecoration(line)) {
        input.skipToLineEnd();
      } else if (Grid.isRow(line)) {
        return true;
      } else if (!Tokens.skipComment(input)) {
        if (DATA.matcher(line).find() || !WORD.matcher(line).find()) {
          return line.matches(".*[.Q] ?[.Q].*") && !DATA.matcher(line).find();
        }
        firstTitle = titles.isEmpty() ? input.line() : firstTitle;
        titles.add("line " + input.line() + " is read as a title: " + TextInput.quote(line));
        input.skipToLineEnd();
      }
    }
    if (sawCells && firstTitle == 0) {
      return true;
    }
    throw firstTitle == 0
        ? new BadInputException("the file holds no board")
        : TextInput.error(
            firstTitle,
            "unknown format. A board is CSPLib, ASP, MiniZinc or PyCSP3 data, or a grid of Q, X"
                + " and .");
  }

  private Board fromGrid(Grid grid) {
    if (firstDiagonals.isPresent()) {
      throw noDiagonals();
    }
    Board board =
        new Board(
            grid.size(),
            grid.squares(true, MAX_ENTRIES),
            grid.squares(false, MAX_ENTRIES),
            List.of(),
            List.of());
    return checked(board, grid.rows().get(0).line());
  }

  private Board checked(Board board, long sizeLine) {
    if (size.isPresent() && size.getAsInt() != board.size()) {
      throw TextInput.error(
          sizeLine,
          "the file has N = %s, but %s was given. Leave N out"
              .formatted(board.size(), size.getAsInt()));
    }
    return board;
  }
}
