package nqueens.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import nqueens.board.Board;
import nqueens.checkpoint.Location;
import nqueens.exact.ExactSolver;
import nqueens.exact.Listing;
import nqueens.search.Cancellation;
import nqueens.spark.Session;
import nqueens.spark.SparkListing;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code queens list}. */
@Command(
    name = "list",
    description = "Prints solutions in lexicographic order, one a line.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  queens list 8 --unique",
      "  queens list 8 --queen b4 --queen d5",
      "  queens list 14 --master 'local[*]' --output parts"
    })
final class ListCommand implements Callable<Integer> {
  private static final int MAX_SIZE = 10_000;
  private static final int SLOW_SIZE = 40;

  private final Terminal terminal;

  @Mixin private final BoardOptions boardOptions;

  @Option(names = "--limit", paramLabel = "K", description = "Stop after K solutions.")
  private long limit = Long.MAX_VALUE;

  @Option(
      names = "--unique",
      description = "Keep only the first of the solutions that the board's symmetries make alike.")
  private boolean unique;

  @Option(
      names = "--output",
      paramLabel = "PATH",
      description = "Write a new file. With a master, executors write a folder of parts.")
  private @Nullable String output;

  @Mixin private final MasterOption master = new MasterOption();

  ListCommand(Terminal terminal) {
    this.terminal = terminal;
    boardOptions = new BoardOptions(terminal);
  }

  @Override
  public Integer call() throws IOException {
    Board board = boardOptions.board(MAX_SIZE);
    if (limit < 1) {
      throw new IllegalArgumentException("--limit must be at least 1, not " + limit + ".");
    }
    if (board.isPlain() && board.size() >= SLOW_SIZE) {
      terminal.note(
          "At this size even the first line may take very long; solve finds one at once.");
    }
    Listing listing = new Listing(board, unique);
    long count;
    try {
      count = output != null && master.isNamed() ? inParts(listing, output) : streamed(listing);
    } catch (CancellationException stopped) {
      if (terminal.isOutputAbandoned()) {
        return ExitCode.OK;
      }
      throw stopped;
    }
    if (count == 0) {
      String reason = ExactSolver.contradiction(board).orElse(ExactSolver.EXHAUSTED);
      terminal.note("No solution exists: " + reason + ".");
      return ExitCode.NO;
    }
    if (output != null) {
      terminal.note(
          "Wrote %s %s to %s.".formatted(count, count == 1 ? "solution" : "solutions", output));
    }
    return ExitCode.OK;
  }

  private long streamed(Listing listing) throws IOException {
    if (master.isNamed()) {
      terminal.note("Without --output, the driver lists alone.");
    }
    Cancellation interrupt = terminal.cancellation();
    try (OutputStream out = Destination.of(terminal, output).open()) {
      if (output != null) {
        terminal.adviseOnFailure(output + " holds only the start of the list.");
      }
      return listing.write(
          List.of(), limit, out, () -> interrupt.isRequested() || terminal.isOutputAbandoned());
    }
  }

  private long inParts(Listing listing, String path) throws IOException {
    Location location = Destination.location(terminal, "--output", path);
    SparkListing parts = SparkListing.into(location, listing, limit);
    try (Session session = master.start(terminal, "queens list " + listing.board().size());
        ProgressDisplay display = ProgressDisplay.start(terminal, "Listing")) {
      terminal.adviseOnFailure(path + " is incomplete: it has no _SUCCESS file.");
      return parts.write(session, done -> display.update(done, ""));
    }
  }
}
