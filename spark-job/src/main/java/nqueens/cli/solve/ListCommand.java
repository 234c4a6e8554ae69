package nqueens.cli.solve;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import nqueens.board.Board;
import nqueens.checkpoint.Location;
import nqueens.cli.console.Destination;
import nqueens.cli.console.ExitCode;
import nqueens.cli.console.PathArguments;
import nqueens.cli.console.ProgressDisplay;
import nqueens.cli.console.SameAnswer;
import nqueens.cli.console.Terminal;
import nqueens.cli.options.BoardOptions;
import nqueens.cli.options.Converters;
import nqueens.cli.options.WhereOptions;
import nqueens.exact.ExactSolver;
import nqueens.exact.Listing;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Deadline;
import nqueens.spark.Session;
import nqueens.spark.SparkListing;
import nqueens.support.BadInputException;
import nqueens.support.HumanUnits;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code queens list}. */
@Command(
    description = "Prints solutions in lexicographic order, one a line.",
    footer = {
      "  queens list 8 --unique",
      "  queens list 8 --queen b4 --queen d5",
      "  queens list 14 --master 'local[*]' --output parts"
    })
public final class ListCommand implements Callable<Integer> {
  private static final int MAX_SIZE = 10_000;
  private static final int SLOW_SIZE = 36;

  private final Terminal terminal;

  @Mixin private final BoardOptions boardOptions;

  @Option(
      names = "--limit",
      paramLabel = "K",
      converter = Converters.PositiveLong.class,
      description = "Stop after K solutions.")
  private long limit = Long.MAX_VALUE;

  @Option(
      names = "--unique",
      description = "Keep only the first of the solutions that the board's symmetries make alike.")
  private boolean unique;

  @Option(
      names = "--timeout",
      paramLabel = "DURATION",
      description = "Stop after this long, such as 30 or 10m, and exit 3.")
  private Duration timeout = Budget.UNLIMITED.time();

  @Option(
      names = "--output",
      paramLabel = "PATH",
      description =
          "Write a new file, or - for standard output. With a master, executors write a folder of parts.")
  private @Nullable String output;

  @Mixin private final WhereOptions where;

  /** Makes the command, whose options the parser then fills in. */
  public ListCommand(Terminal terminal) {
    this.terminal = terminal;
    where = new WhereOptions(terminal);
    boardOptions = new BoardOptions(terminal);
  }

  @Override
  public Integer call() throws IOException {
    Deadline deadline = Budget.UNLIMITED.withTime(timeout).start();
    Board board = boardOptions.board(MAX_SIZE);
    where.check();
    if (board.isPlain() && board.size() >= SLOW_SIZE) {
      terminal.note(
          "At this size even the first line may take very long; solve finds one at once.");
    }
    Listing listing = new Listing(board, unique);
    long count;
    try {
      Cancellation interrupt = terminal.cancellation();
      count =
          write(
              listing,
              () ->
                  interrupt.isRequested() || terminal.isOutputAbandoned() || deadline.hasPassed());
    } catch (CancellationException stopped) {
      if (terminal.isOutputAbandoned()) {
        return ExitCode.OK;
      }
      if (terminal.isInterrupted() || !deadline.hasPassed()) {
        throw stopped;
      }
      terminal.note("Out of time, so the list is incomplete.");
      terminal.noteAdvice();
      return ExitCode.OUT_OF_BUDGET;
    }
    if (count == 0) {
      String reason = ExactSolver.contradiction(board).orElse(ExactSolver.EXHAUSTED);
      terminal.note("No solution exists: " + reason + ".");
      return ExitCode.NO;
    }
    if (!PathArguments.isStandardOutput(output)) {
      terminal.note(
          "Wrote %s %s to %s.".formatted(count, count == 1 ? "solution" : "solutions", output));
    }
    return ExitCode.OK;
  }

  private long write(Listing listing, Cancellation stop) throws IOException {
    if (PathArguments.isStandardOutput(output) || !where.namesMaster()) {
      if (where.asksForParallelism()) {
        terminal.note(
            "This list is written by one thread. Spark writes parts to an --output folder.");
      }
      try (ProgressDisplay display = ProgressDisplay.start(terminal, "Listing")) {
        return streamed(
            listing, stop, (solutions, queens) -> display.update(describe(solutions, queens)));
      }
    }
    Location folder = PathArguments.location(terminal, "--output", requireNonNull(output));
    SparkListing parts = new SparkListing(folder, listing, limit);
    try (Session session = where.startOnNamedMaster("queens list " + listing.board().size())) {
      return inParts(parts, session.cancelledBy(stop));
    }
  }

  private static String describe(long solutions, long queens) {
    return HumanUnits.counted(solutions, "solution")
        + ", "
        + HumanUnits.counted(queens, "queen")
        + " placed";
  }

  private long streamed(Listing listing, Cancellation stop, Listing.Progress progress)
      throws IOException {
    Destination destination = Destination.of(terminal, output, SameAnswer.inBytes("\\d|\\z"));
    AtomicLong stored = new AtomicLong();
    if (destination.holds(
        out -> stored.set(listing.write(List.of(), limit, out, stop, progress)))) {
      return stored.get();
    }
    OutputStream out = destination.open();
    try (out) {
      return listing.write(List.of(), limit, out, stop, progress);
    } catch (IOException | RuntimeException failure) {
      if (destination.isFile() && !destination.deleteIfEmpty()) {
        terminal.adviseOnFailure(output + " holds only the start of the list.");
      }
      Throwable cause = failure instanceof UncheckedIOException e ? e.getCause() : failure;
      if (cause instanceof IOException e) {
        throw destination.failure(e);
      }
      throw failure;
    }
  }

  private long inParts(SparkListing parts, Session session) throws IOException {
    try (ProgressDisplay display = ProgressDisplay.start(terminal, "Listing")) {
      terminal.adviseOnFailure(output + " is incomplete: the same command finishes it.");
      return parts.write(session, done -> display.update(done, ""));
    } catch (BadInputException otherList) {
      terminal.adviseOnFailure("");
      throw otherList;
    }
  }
}
