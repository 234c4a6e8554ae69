package nqueens.cli.solve;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import nqueens.board.Board;
import nqueens.checkpoint.IslandCheckpoint;
import nqueens.cli.console.Json;
import nqueens.cli.console.PathArguments;
import nqueens.cli.console.Restarts;
import nqueens.cli.console.Terminal;
import nqueens.cli.options.WhereOptions;
import nqueens.cli.trace.Trace;
import nqueens.genetic.Archipelago;
import nqueens.genetic.IslandModel;
import nqueens.genetic.IslandRun;
import nqueens.search.Budget;
import nqueens.search.RandomMethod;
import nqueens.search.SearchListener;
import nqueens.search.SearchResult;
import nqueens.solve.IslandSearch;
import nqueens.solve.SolveMethod;
import nqueens.spark.SparkArchipelago;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;

/** The part of {@code solve} that runs a random method, alone or on islands. */
record RandomSearch(
    Terminal terminal,
    WhereOptions where,
    SeedAndRecordOptions options,
    Budget budget,
    Board board,
    SolveMethod kind,
    RandomMethod method,
    Optional<Trace> trace) {
  private static final long MEBIBYTE = 1 << 20;

  /** What the JVM and the program need beside the search. */
  private static final long OVERHEAD_MEBIBYTES = 16;

  /** On two cores, Spark wins back its start-up from about here. */
  private static final double WORTH_SPARK_SECONDS = 10;

  /** Refuses a search that could not run or keep its history, and returns its log. */
  SearchLog openLog() throws IOException {
    method.checkHonours(board);
    checkMemory();
    return new SearchLog(terminal, options, board.size(), kind, runsOnIslands());
  }

  SolveAnswer run(SearchLog log) throws IOException {
    if (runsOnIslands()) {
      return runIslands((IslandModel) method, log);
    }
    long seed = options.seed().orElseGet(Restarts::freshSeed);
    noteSeed(seed);
    long start = System.nanoTime();
    SearchResult result =
        method.run(board, seed, budget, listener(seed, log), terminal.cancellation());
    log.searchEnded();
    return answer(result, secondsSince(start), seed, null);
  }

  private SolveAnswer runIslands(IslandModel model, SearchLog log) throws IOException {
    IslandCheckpoint checkpoint =
        options
            .checkpoint()
            .map(path -> PathArguments.folder(terminal, "--checkpoint", path))
            .map(folder -> new IslandCheckpoint(folder, board.size(), model))
            .orElse(null);
    // A checkpoint keeps its own seed.
    OptionalLong seed =
        options.seed().isPresent() || checkpoint != null
            ? options.seed()
            : OptionalLong.of(Restarts.freshSeed());
    IslandRun run = new IslandRun(model, budget, options.snapshotEvery());
    long start = System.nanoTime();
    IslandSearch search =
        new IslandSearch(
            run, board.size(), seed, checkpoint, terminal::note, terminal.cancellation());
    double setUpSeconds = secondsSince(start);
    noteSeed(search.seed());
    search.resumedEpoch().ifPresent(epoch -> terminal.note("Resuming after epoch " + epoch + "."));

    return where.run(
        workload(model, search),
        threads -> evolve(model, search, Archipelago.onThreads(threads), log, setUpSeconds),
        session -> evolve(model, search, new SparkArchipelago(session), log, setUpSeconds));
  }

  /** The answer's time leaves out the start of Spark. */
  private SolveAnswer evolve(
      IslandModel model,
      IslandSearch search,
      Archipelago place,
      SearchLog log,
      double setUpSeconds) {
    long start = System.nanoTime();
    SearchResult result = search.run(place, listener(search.seed(), log), terminal.cancellation());
    double seconds = setUpSeconds + secondsSince(start);
    log.searchEnded();
    List<String> executors =
        place instanceof SparkArchipelago spark ? spark.executors() : List.of();
    Json islands =
        new Json()
            .put("count", model.islands())
            .put("epochLength", model.epochLength(board.size()))
            .put("epochs", log.epochs())
            .put("epochsResumed", search.resumedEpoch().orElse(0))
            .put("executors", executors);
    return answer(result, seconds, search.seed(), islands);
  }

  private SearchListener listener(long seed, SearchLog log) {
    return trace.isPresent() ? trace.get().follow(seed, log) : SearchListener.ofSteps(log);
  }

  private WhereOptions.Workload workload(IslandModel model, IslandSearch search) {
    int cores = Runtime.getRuntime().availableProcessors();
    boolean isLong =
        model.islands() > 1
            && !search.isOverAtOnce()
            && model.predictedSeconds(board.size(), budget) > WORTH_SPARK_SECONDS;
    return new WhereOptions.Workload("queens solve " + board.size(), isLong, isLong ? cores : 1);
  }

  /** The boards up to N = 3 are decided at once, with no islands. */
  private boolean runsOnIslands() {
    return method instanceof IslandModel && board.size() > 3;
  }

  /** The seed comes before the search, so that even a run that is killed can be repeated. */
  private void noteSeed(long seed) {
    terminal.note("Seed " + seed + ".");
  }

  private SolveAnswer answer(
      SearchResult result, double seconds, long seed, @Nullable Json islands) {
    SolveAnswer.RandomRun run = new SolveAnswer.RandomRun(seed, result.last().number(), islands);
    return new SolveAnswer(board, kind, result.outcome(), seconds, run);
  }

  private void checkMemory() {
    long needed = method.memoryBytes(board.size()) / MEBIBYTE + OVERHEAD_MEBIBYTES;
    long heap = Runtime.getRuntime().maxMemory() / MEBIBYTE;
    if (needed > heap) {
      // Some collectors keep back a part of -Xmx.
      long advice = needed + needed / 8;
      throw new BadInputException(
          "N = %s needs about %s MiB with %s, and the heap has %s MiB. Give it more with JAVA_OPTS=-Xmx%sm or --driver-memory %sm.",
          board.size(), needed, kind, heap, advice, advice);
    }
  }

  private static double secondsSince(long startNanos) {
    return (System.nanoTime() - startNanos) / 1e9;
  }
}
