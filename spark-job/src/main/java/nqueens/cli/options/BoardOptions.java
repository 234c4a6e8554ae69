package nqueens.cli.options;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.cli.console.ResumeHint;
import nqueens.cli.console.Terminal;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;

/** The arguments that describe a board. */
public final class BoardOptions {
  private static final String RANGE = "..";

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "N",
      description = "The size of the board. With --board it may be left out.")
  private @Nullable String size;

  @Mixin private final ConstraintOptions constraints;

  /** Makes the options, which the parser then fills in. */
  public BoardOptions(Terminal terminal) {
    constraints = new ConstraintOptions(terminal);
  }

  /** Tells whether anything was said about the board. A resumed count needs nothing said. */
  public boolean isGiven() {
    return size != null || constraints.areGiven();
  }

  /** Returns the board, and refuses one larger than the command can take. */
  public Board board(int largestSize) {
    return board(largestSize, typedSize(largestSize));
  }

  /** As {@link #board(int)}, with an N that is known from elsewhere. */
  public Board board(int largestSize, OptionalInt knownSize) {
    String allowed = "N must be a whole number from 1 to " + largestSize;
    Board board =
        constraints
            .board(knownSize)
            .orElseThrow(() -> new BadInputException("N is missing. %s.", allowed));
    if (board.size() > largestSize) {
      throw new BadInputException("%s, but --board has N = %s.", allowed, board.size());
    }
    return board;
  }

  /** Returns N, if it was typed. */
  public OptionalInt typedSize(int largestSize) {
    return size == null
        ? OptionalInt.empty()
        : OptionalInt.of(Converters.whole("N", size, 1, largestSize));
  }

  /** Tells whether N is a range, such as {@code 1..20}. */
  public boolean isRange() {
    return size != null && size.contains(RANGE);
  }

  /** Returns the boards of a {@linkplain #isRange range}, each with the typed squares. */
  public List<Board> boards(int largestSize) {
    String range = requireNonNull(size);
    if (constraints.nameAFile()) {
      throw new BadInputException("--board gives one N, so it cannot go with the range %s.", range);
    }
    int dots = range.indexOf(RANGE);
    int first = Converters.whole("The start of " + range, range.substring(0, dots), 1, largestSize);
    String end = range.substring(dots + RANGE.length());
    int last = Converters.whole("The end of " + range, end, first, largestSize);
    return IntStream.rangeClosed(first, last)
        .mapToObj(each -> constraints.board(OptionalInt.of(each)).orElseThrow())
        .toList();
  }

  /**
   * Returns the line that tells how to resume a command. A board that came through a pipe is gone
   * by then, so the line has {@code instead} in place of all that described it.
   */
  public String resumeHint(CommandSpec command, List<String> instead) {
    return constraints.canBeReadAgain()
        ? ResumeHint.repeating(command)
        : ResumeHint.replacing(command, instead, ConstraintOptions.NAMES);
  }
}
