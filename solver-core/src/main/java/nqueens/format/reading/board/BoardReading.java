package nqueens.format.reading.board;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nqueens.board.Board;
import nqueens.format.reading.GridMargins;
import nqueens.format.reading.Line;
import nqueens.format.reading.Lines;
import nqueens.format.reading.TextInput;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;

/** Tries each form on a board file, and picks the one reading that fits or says why not. */
public final class BoardReading {
  @FunctionalInterface
  private interface Recogniser {
    /** Returns each reading that accounts for all the lines, or none to decline. */
    List<Candidate> read(Lines lines) throws IOException;
  }

  private static final Pattern STATED_SIZE = Pattern.compile("(?i)n *+= *+(\\d{1,9})\\b");

  private final BoardText text;
  private final BoardHints hints;
  private final List<Line> start;
  private final List<Candidate> candidates = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private @Nullable BadInputException cause;

  /** Reads a file, and leaves the stream open. */
  public BoardReading(InputStream in, BoardHints hints) throws IOException {
    this.hints = hints;
    text = new BoardText(in);
    start = text.start();
    GridMargins margins = GridMargins.of(start);
    boolean isNamed = hints.form().isPresent();
    boolean isStated = start.stream().anyMatch(StatementTokens::mayBeAStatement);
    boolean isDrawn = DrawnBoard.FORMS.stream().anyMatch(hints::allow);
    if (!isNamed && start.stream().anyMatch(StatementTokens::isAStatement)) {
      attempt(this::stated, true);
      return;
    }
    if (hints.allow(BoardForm.STATEMENTS)) {
      attempt(this::stated, isNamed || (isStated && !margins.looksDrawn()));
    }
    if (candidates.isEmpty() && isDrawn) {
      attempt(lines -> DrawnBoard.read(lines, margins, hints), isNamed || margins.looksDrawn());
    }
    if (candidates.isEmpty() && !(isNamed && (isDrawn || hints.allow(BoardForm.STATEMENTS)))) {
      attempt(lines -> ListedBoard.read(lines, hints), true);
    }
  }

  /** Returns the board, or throws if no reading fits or several do. */
  public Board board() {
    if (candidates.isEmpty()) {
      throw cause == null ? unknown() : cause;
    }
    Candidate first = candidates.get(0);
    if (candidates.stream().anyMatch(other -> !other.board().equals(first.board()))) {
      throw new BadInputException(
          "line %s: the board can be read as %s. Say which with %s",
          first.sizeLine(),
          candidates.stream()
              .map(c -> c.form().withMeaning())
              .collect(Collectors.joining(" or as ")),
          BoardForm.SETTING);
    }
    checkSize(first);
    return first.board();
  }

  /** Returns what was skipped and, unless it is plain to see, how the board was read. */
  public List<String> notes() {
    return notes;
  }

  /**
   * Tries one kind of form.
   *
   * @param isMeant whether the text looks like it, so that its error is the true cause
   */
  private void attempt(Recogniser recogniser, boolean isMeant) throws IOException {
    Lines lines = text.lines();
    try {
      candidates.addAll(recogniser.read(lines));
    } catch (BadInputException e) {
      cause = cause == null && isMeant ? e : cause;
    }
    if (!candidates.isEmpty()) {
      notes.addAll(lines.skipped().notes());
      BoardForm form = candidates.get(0).form();
      boolean hasOnes = start.stream().anyMatch(line -> line.isData() && line.data().contains("1"));
      if (form != BoardForm.STATEMENTS && (form != BoardForm.GRID || hasOnes)) {
        notes.add("read as " + form.withMeaning());
      }
    }
  }

  private List<Candidate> stated(Lines lines) throws IOException {
    StatedBoard stated = new StatedBoard(new Statements(new StatementTokens(lines)));
    return List.of(
        new Candidate(
            BoardForm.STATEMENTS, stated.board(hints.firstDiagonals()), stated.sizeLine()));
  }

  private void checkSize(Candidate chosen) {
    int size = chosen.board().size();
    if (hints.size().orElse(size) != size) {
      throw TextInput.error(
          chosen.sizeLine(),
          "the file has N = %s, but %s was given. Leave N out"
              .formatted(size, hints.size().getAsInt()));
    }
    if (chosen.form() == BoardForm.STATEMENTS) {
      return;
    }
    if (hints.firstDiagonals().isPresent()) {
      throw BoardHints.noDiagonals();
    }
    for (Line line : start) {
      Matcher stated = STATED_SIZE.matcher(line.text());
      if (stated.lookingAt() && Integer.parseInt(stated.group(1)) != size) {
        throw TextInput.error(
            line.number(), "N is %s here, but the board has %s".formatted(stated.group(1), size));
      }
    }
  }

  private BadInputException unknown() {
    if (start.stream().allMatch(line -> line.kind() == Line.Kind.RULE)) {
      return new BadInputException("the file holds no board");
    }
    long line = start.stream().filter(Line::isData).findFirst().orElse(start.get(0)).number();
    return hints
        .form()
        .map(form -> TextInput.error(line, "the file is not in the form " + form.withMeaning()))
        .orElse(
            TextInput.error(
                line,
                "unknown format. A board is CSPLib, ASP, MiniZinc or PyCSP3 data, a grid of Q, X"
                    + " and ., or a list of squares"));
  }
}
