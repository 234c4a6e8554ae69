package nqueens.internal.cli.solve;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import nqueens.board.Board;
import nqueens.board.Fitness;
import nqueens.exact.Backtracking;
import nqueens.format.PlacementFormat;
import nqueens.internal.cli.console.Destination;
import nqueens.internal.cli.console.ProgressDisplay;
import nqueens.internal.cli.console.Terminal;
import nqueens.internal.cli.method.MethodOptions;
import nqueens.internal.cli.options.BoardOptions;
import nqueens.internal.cli.options.JsonOption;
import nqueens.internal.cli.options.WhereOptions;
import nqueens.internal.input.BadInputException;
import nqueens.internal.solve.SolveMethod;
import nqueens.search.Budget;
import nqueens.search.Outcome;
import nqueens.spark.ClusterException;
import nqueens.spark.SparkExactSolver;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code queens solve}. */
@Command(
    description = "Finds one solution.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  queens solve 8 --format grid",
      "  queens solve 1000000 --output million.txt",
      "  queens solve 8 --queen b4 --block d5",
      "  queens solve 256 --method hybrid --seed 1 --history history.csv",
      "  queens solve 2048 --method ga --islands 4 --checkpoint islands"
    })
public final class SolveCommand implements Callable<Integer> {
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

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "Write the answer to a new file; - is standard output.")
  private @Nullable String output;

  @Mixin private final JsonOption json = new JsonOption();
  @Mixin private final WhereOptions where;
  @Mixin private final SeedAndRecordOptions run = new SeedAndRecordOptions();
  @Mixin private final MethodOptions options = new MethodOptions();
  @Spec private @Nullable CommandSpec spec;

  /** Makes the command, whose options the parser then fills in. */
  public SolveCommand(Terminal terminal) {
    this.terminal = terminal;
    where = new WhereOptions(terminal);
    boardOptions = new BoardOptions(terminal);
  }

  @Override
  public Integer call() throws IOException {
    Board board = boardOptions.board(Fitness.MAX_SIZE);
    SolveMethod method =
        methodName == null ? SolveMethod.defaultFor(board) : SolveMethod.named(methodName);
    where.check();
    options.validate(method);
    run.validate(method, options.asksForIslands(), output);
    PlacementFormat format = format(board);
    boolean seeded = run.seed().isPresent() && method != SolveMethod.BACKTRACK;
    Destination destination =
        Destination.of(
            terminal,
            output,
            json.isSet()
                ? EarlierSolution.inJson(board, seeded)
                : EarlierSolution.inFormat(board, format, seeded));
    noteUnusedOptions(board, method);
    if (method == SolveMethod.BACKTRACK) {
      return print(searchExactly(board), destination, format);
    }
    RandomSearch search =
        new RandomSearch(
            terminal, where, run, options.budget(), board, method, options.method(method));
    // Closing the history may fail, so the answer is printed before that.
    try (SearchLog log = search.openLog()) {
      return print(searchAtRandom(search, log), destination, format);
    }
  }

  private int print(SolveAnswer answer, Destination destination, PlacementFormat format)
      throws IOException {
    destination.write(
        json.isSet() ? answer::writeJson : out -> answer.write(out, format, destination.isFile()));
    terminal.note(answer.summary());
    return answer.exitCode();
  }

  private SolveAnswer searchAtRandom(RandomSearch search, SearchLog log) throws IOException {
    try {
      return search.run(log);
    } catch (CancellationException | UncheckedIOException | ClusterException failure) {
      if (run.checkpoint().isPresent()) {
        List<String> size = List.of(Integer.toString(search.board().size()));
        terminal.adviseOnFailure(boardOptions.resumeHint(requireNonNull(spec), size));
      } else if (options.asksForIslands() && terminal.isInterrupted()) {
        terminal.adviseOnFailure(
            "Nothing was stored. With --checkpoint DIR islands can be resumed.");
      }
      throw failure;
    }
  }

  private PlacementFormat format(Board board) {
    if (formatName != null && json.isSet()) {
      throw new BadInputException("Give --format or --json, not both.");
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
    boolean spreads =
        method == SolveMethod.BACKTRACK
            ? !board.isPlain() && where.namesMaster()
            : options.asksForIslands();
    if (where.asksForParallelism() && !spreads) {
      terminal.note(
          "This search runs on one thread of the driver. Spark spreads islands and constrained boards, and --threads spreads islands.");
    }
  }

  private SolveAnswer searchExactly(Board board) throws IOException {
    Budget budget = options.budget();
    long start = System.nanoTime();
    Outcome outcome;
    try (ProgressDisplay progress = ProgressDisplay.start(terminal, "backtrack")) {
      if (board.isPlain()) {
        progress.update(board.size() > Backtracking.INSTANT_SIZE ? "min-conflicts is faster" : "");
        outcome = SolveMethod.backtrack(board, budget, terminal.cancellation());
      } else {
        outcome =
            where.run(
                WhereOptions.Workload.ofOneThread("queens solve " + board.size()),
                threads -> SolveMethod.backtrack(board, budget, terminal.cancellation()),
                session -> SparkExactSolver.solve(session, board, budget));
      }
    }
    return SolveAnswer.exact(board, outcome, (System.nanoTime() - start) / 1e9);
  }
}
