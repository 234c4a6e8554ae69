package nqueens.cli.solve;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import nqueens.board.Board;
import nqueens.board.Fitness;
import nqueens.board.Placement;
import nqueens.cli.console.Destination;
import nqueens.cli.console.ProgressDisplay;
import nqueens.cli.console.Terminal;
import nqueens.cli.method.MethodOptions;
import nqueens.cli.options.BoardOptions;
import nqueens.cli.options.JsonOption;
import nqueens.cli.options.OutputOption;
import nqueens.cli.options.WhereOptions;
import nqueens.cli.trace.Trace;
import nqueens.exact.Backtracking;
import nqueens.format.PlacementFormat;
import nqueens.local.HillClimbing;
import nqueens.search.Budget;
import nqueens.search.Outcome;
import nqueens.search.RandomMethod;
import nqueens.solve.SolveMethod;
import nqueens.spark.ClusterException;
import nqueens.spark.SparkExactSolver;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code queens solve}. */
@Command(
    description = "Finds one solution.",
    footer = {
      "  queens solve 8 --format grid",
      "  queens solve 1000000 --output million.txt",
      "  queens solve 8 --queen b4 --block d5",
      "  queens solve 4 --trace backtracking.html",
      "  echo '[0, 7, 2, 1, 4, 5, 3, 6]' | queens solve --start - --trace -",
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

  @Mixin private final OutputOption output = new OutputOption();

  @Mixin private final JsonOption json = new JsonOption();
  @Mixin private final WhereOptions where;
  @Mixin private final SeedAndRecordOptions run = new SeedAndRecordOptions();
  @Mixin private final StartOptions start = new StartOptions();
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
    OptionalInt typedSize = boardOptions.typedSize(Fitness.MAX_SIZE);
    Optional<Placement> first = readStart(typedSize);
    Board board =
        boardOptions.board(
            Fitness.MAX_SIZE, first.map(given -> OptionalInt.of(given.size())).orElse(typedSize));
    SolveMethod method = method(board);
    where.check();
    options.validate(method);
    run.validate(method, options.asksForIslands(), output.path());
    PlacementFormat format = format(board);
    run.validateTrace(output.path(), json.isSet() || format == PlacementFormat.SVG);
    boolean seeded = run.seed().isPresent() && method != SolveMethod.BACKTRACK;
    Destination destination =
        output.destination(
            terminal,
            json.isSet()
                ? EarlierSolution.inJson(board, seeded)
                : EarlierSolution.inFormat(board, format, seeded));
    Optional<Trace> trace = openTrace(board, method);
    noteUnusedOptions(board, method);
    try {
      if (method == SolveMethod.BACKTRACK) {
        trace.ifPresent(steps -> steps.followBacktracking(options.budget()));
        return print(searchExactly(board), destination, format, trace);
      }
      RandomMethod random = options.method(method);
      if (first.isPresent() && random instanceof HillClimbing climbing) {
        random = climbing.from(first.get());
      }
      RandomSearch search =
          new RandomSearch(terminal, where, run, options.budget(), board, method, random, trace);
      // Closing the history may fail, so the answer is printed before that.
      try (SearchLog log = search.openLog()) {
        return print(searchAtRandom(search, log), destination, format, trace);
      }
    } catch (CancellationException interrupted) {
      if (trace.isPresent()) {
        trace.get().writeInterrupted();
      }
      throw interrupted;
    }
  }

  private Optional<Placement> readStart(OptionalInt size) throws IOException {
    if (start.isGiven()
        && methodName != null
        && SolveMethod.named(methodName) != SolveMethod.HILL_CLIMB) {
      throw new BadInputException("--start needs --method hill-climb.");
    }
    return start.read(terminal, size);
  }

  private SolveMethod method(Board board) {
    if (methodName != null) {
      return SolveMethod.named(methodName);
    }
    return start.isGiven() ? SolveMethod.HILL_CLIMB : SolveMethod.defaultFor(board);
  }

  private Optional<Trace> openTrace(Board board, SolveMethod method) throws IOException {
    if (run.trace().isEmpty()) {
      return Optional.empty();
    }
    boolean exact = method == SolveMethod.BACKTRACK;
    OptionalLong seed = exact ? OptionalLong.empty() : run.seed();
    Trace.Search search =
        new Trace.Search(
            board,
            method,
            options.asksForIslands(),
            seed,
            exact || run.isRepeatable(),
            run.checkpoint().isPresent());
    return Optional.of(new Trace(terminal, run.trace().get(), search));
  }

  private int print(
      SolveAnswer answer, Destination destination, PlacementFormat format, Optional<Trace> trace)
      throws IOException {
    // A trace reads best before the answer, but a file that fails must not keep the answer back.
    boolean traceComesFirst = trace.isPresent() && !trace.get().isFile();
    if (traceComesFirst) {
      trace.orElseThrow().write(answer.outcome(), answer.verdict());
    }
    destination.write(
        json.isSet() ? answer::writeJson : out -> answer.write(out, format, destination.isFile()));
    terminal.note(answer.summary());
    if (trace.isPresent() && !traceComesFirst) {
      trace.get().write(answer.outcome(), answer.verdict());
    }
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
                new WhereOptions.Workload("queens solve " + board.size(), false, 1),
                threads -> SolveMethod.backtrack(board, budget, terminal.cancellation()),
                session -> SparkExactSolver.solve(session, board, budget));
      }
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    return new SolveAnswer(board, SolveMethod.BACKTRACK, outcome, seconds, null);
  }
}
