package nqueens.format.reading;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqueens.board.Board;
import nqueens.format.reading.BoardForm.Kind;
import nqueens.support.BadInputException;
import nqueens.support.Setting;

/**
 * Reads a board file in the one form that fits, or says why not.
 *
 * @param size the N that it must have
 * @param firstDiagonals how many of its barred diagonals to keep
 * @param form the only form to try
 */
public record BoardReading(OptionalInt size, OptionalInt firstDiagonals, Optional<BoardForm> form) {
  static final Setting FIRST_DIAGONALS = new Setting("first-diagonals");
  private static final int MAX_SIZE = 100_000_000;
  private static final int MAX_BYTES = 32 << 20;
  private static final int MAX_ENTRIES = 4_000_000;
  private static final int LINES = 200;
  private static final Pattern STATED_SIZE = Pattern.compile("(?i)n *+= *+(\\d{1,9})\\b");

  /** Reads a file, and tells what was skipped and, unless it is plain to see, how it was read. */
  public Board read(InputStream in, Consumer<String> notes) throws IOException {
    byte[] bytes = in.readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw new BadInputException("a board file may hold up to %s MiB", MAX_BYTES >> 20);
    }
    List<Line> start = firstLines(new Lines(new ByteArrayInputStream(bytes)));
    GridStyle style = new GridStyle(start);
    boolean hasConstraint = start.stream().anyMatch(Statements::isAConstraint);
    BadInputException cause = null;
    for (Kind kind : Kind.values()) {
      if (form.map(one -> one.kind() == kind).orElse(kind == Kind.STATED || !hasConstraint)) {
        Lines lines = new Lines(new ByteArrayInputStream(bytes));
        Map<BoardForm, Board> boards = Map.of();
        try {
          boards = readAs(kind, lines, style);
        } catch (BadInputException e) {
          cause = cause == null && (hasConstraint || isMeant(kind, start, style)) ? e : cause;
        }
        if (!boards.isEmpty()) {
          lines.skipped.notes().forEach(notes);
          return theOnly(boards, start, notes);
        }
      }
    }
    throw cause == null ? unknown(start) : cause;
  }

  private static List<Line> firstLines(Lines lines) throws IOException {
    List<Line> start = new ArrayList<>();
    for (Line line = lines.next(); line != null && start.size() < LINES; line = lines.next()) {
      if (line.kind() != Line.Kind.BLANK) {
        start.add(line);
      }
    }
    return start;
  }

  private Map<BoardForm, Board> readAs(Kind kind, Lines lines, GridStyle style) throws IOException {
    return switch (kind) {
      case STATED -> new StatedBoard(new Statements(lines)).read(firstDiagonals);
      case DRAWN -> DrawnBoard.read(lines, style, form);
      case LISTED -> new ListedBoard(this).read(lines);
    };
  }

  /** The true cause is that of the first kind that the text looks like. */
  private boolean isMeant(Kind kind, List<Line> start, GridStyle style) {
    boolean isDrawn = style.looksDrawn() && start.stream().filter(Line::isData).count() > 1;
    boolean isStated = !isDrawn && start.stream().anyMatch(Statements::mayStartOne);
    return form.isPresent() || kind == Kind.LISTED || (kind == Kind.DRAWN ? isDrawn : isStated);
  }

  private Board theOnly(Map<BoardForm, Board> boards, List<Line> start, Consumer<String> notes) {
    BoardForm first = boards.keySet().iterator().next();
    Board board = boards.values().iterator().next();
    long line = firstData(start);
    if (!boards.values().stream().allMatch(board::equals)) {
      List<String> forms = boards.keySet().stream().map(BoardForm::withMeaning).toList();
      String cause = "the board can be read as %s. Say which with %s";
      throw Line.error(line, cause, String.join(" or as ", forms), BoardForm.SETTING);
    } else if (size.orElse(board.size()) != board.size()) {
      String cause = "the file has N = %s, but %s was given. Leave N out";
      throw Line.error(line, cause, board.size(), size.getAsInt());
    } else if (first == BoardForm.STATEMENTS) {
      return board;
    } else if (firstDiagonals.isPresent()) {
      throw noDiagonals();
    }
    for (Line title : start) {
      Matcher stated = STATED_SIZE.matcher(title.text());
      if (stated.lookingAt() && Integer.parseInt(stated.group(1)) != board.size()) {
        String cause = "N is %s here, but the board has %s";
        throw Line.error(title.number(), cause, stated.group(1), board.size());
      }
    }
    boolean hasOnes = start.stream().anyMatch(one -> one.isData() && one.data().contains("1"));
    if (first != BoardForm.GRID || hasOnes) {
      notes.accept("read as " + first.withMeaning());
    }
    return board;
  }

  private static long firstData(List<Line> start) {
    Stream<Line> data = start.stream().filter(one -> one.isData() || Statements.mayStartOne(one));
    return data.findFirst().orElse(start.get(0)).number();
  }

  private BadInputException unknown(List<Line> start) {
    if (start.stream().allMatch(line -> line.kind() == Line.Kind.RULE)) {
      return new BadInputException("the file holds no board");
    }
    String forms = "CSPLib, ASP, MiniZinc or PyCSP3 data, a grid or a list of squares";
    return form.isEmpty()
        ? Line.error(firstData(start), "unknown format. A board is " + forms)
        : Line.error(firstData(start), "the file is not in the form " + form.get().withMeaning());
  }

  static BadInputException noDiagonals() {
    return new BadInputException("%s needs a file that has diags", FIRST_DIAGONALS);
  }

  static BadInputException secondBoard(long line) {
    return Line.error(line, "here is a second board. Give one at a time");
  }

  static Board plain(int size, long line) {
    if (size < 1 || size > MAX_SIZE) {
      throw Line.error(line, "N must be from 1 to %s, not %s", MAX_SIZE, size);
    }
    return Board.plain(size);
  }

  static void checkEntries(int entries, long line) {
    if (entries > MAX_ENTRIES) {
      throw Line.error(line, "a board may list up to %s entries", MAX_ENTRIES);
    }
  }
}
