package nqueens.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import nqueens.board.Board;
import nqueens.board.Fitness;
import nqueens.exact.Backtracking;
import nqueens.exact.ExactSolver;
import nqueens.format.PlacementFormat;
import nqueens.search.Budget;
import nqueens.search.Outcome;
import nqueens.spark.Session;
import nqueens.spark.SparkExactSolver;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code queens solve}. */
@Command(
    name = "solve",
    description = "Finds one solution.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  queens solve 8 --format grid",
      "  queens solve 1000000 --output million.txt",
      "  queens solve 8 --queen b4 --block d5",
      "  queens solve 256 --method hybrid --seed 1 --history history.csv",
      "  queens solve 2048 --method ga --islands 4 --checkpoint islands"
    })
final class SolveCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Mixin private final BoardOptions boardOptions;

  @Option(
      names = "--method",
      paramLabel = "METHOD",
      description =
          "backtrack, hill-climb, ga, hybrid or min-conflicts. The default is backtrack on a small"
              + " or constrained board, and min-conflicts on any other.")
  private @Nullable String methodName;

  @Option(
      names = "--format",
      paramLabel = "pairs|list|grid|svg",
      description = "How to print the placement (default pairs).")
  private @Nullable String formatName;

  @Option(names = "--output", paramLabel = "FILE", description = "Write the answer to a new file.")
  private @Nullable String output;

  @Mixin private final JsonOption json = new JsonOption();
  @Mixin private final MasterOption master = new MasterOption();
  @Mixin private final RunOptions run = new RunOptions();
  @Mixin private final MethodOptions options = new MethodOptions();

  SolveCommand(Terminal terminal) {
    this.terminal = terminal;
    boardOptions = new BoardOptions(terminal);
  }

  @Override
  public Integer call() throws IOException {
    Board board = boardOptions.board(Fitness.MAX_SIZE);
    SolveMethod method = methodName == null ? defaultMethod(board) : SolveMethod.named(methodName);
    options.validate(method);
    run.validate(method, options.asksForIslands(), output);
    PlacementFormat format = format(board);
    Destination destination = Destination.of(terminal, output);
    noteUnusedOptions(board, method);
    SolveAnswer answer =
        method == SolveMethod.BACKTRACK
            ? searchExactly(board)
            : new RandomSearch(terminal, master, run, options.budget())
                .run(board, method, options.method(method));
    if (json.isSet()) {
      answer.writeJson(destination);
    } else {
      answer.write(destination, format);
    }
    terminal.note(answer.summary());
    return answer.exitCode();
  }

  private static SolveMethod defaultMethod(Board board) {
    return board.isPlain() && board.size() > Backtracking.INSTANT_SIZE
        ? SolveMethod.MIN_CONFLICTS
        : SolveMethod.BACKTRACK;
  }

  private PlacementFormat format(Board board) {
    if (formatName != null && json.isSet()) {
      throw new IllegalArgumentException("Give --format or --json, not both.");
    }
    PlacementFormat format =
        formatName == null ? PlacementFormat.PAIRS : PlacementFormat.named(formatName);
    format.checkSize(board.size());
    return format;
  }

  private void noteUnusedOptions(Board board, SolveMethod method) {
    List<String> unused = new ArrayList<>(options.unusedBy(method));
    if (method == SolveMethod.BACKTRACK && run.seed().isPresent()) {
      unused.add("--seed");
    }
    if (!unused.isEmpty()) {
      terminal.note("The method " + method + " does not use " + String.join(", ", unused) + ".");
    }
    boolean spreads = method == SolveMethod.BACKTRACK ? !board.isPlain() : options.asksForIslands();
    if (master.isNamed() && !spreads) {
      terminal.note(
          "This search runs on the driver. Spark spreads islands and constrained boards.");
    }
  }

  private SolveAnswer searchExactly(Board board) {
    Budget budget = options.budget();
    long start = System.nanoTime();
    Outcome outcome;
    try (ProgressDisplay progress = ProgressDisplay.start(terminal, "backtrack")) {
      if (board.isPlain()) {
        progress.update(board.size() > Backtracking.INSTANT_SIZE ? "min-conflicts is faster" : "");
        outcome = Backtracking.first(board, budget, terminal.cancellation());
      } else if (master.isNamed()) {
        try (Session session = master.start(terminal, "queens solve " + board.size())) {
          outcome = SparkExactSolver.solve(session, board, budget);
        }
      } else {
        outcome = ExactSolver.solve(board, budget, terminal.cancellation());
      }
    }
    return SolveAnswer.exact(board, outcome, (System.nanoTime() - start) / 1e9);
  }
}
