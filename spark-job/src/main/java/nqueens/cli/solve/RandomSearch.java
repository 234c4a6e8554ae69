package nqueens.cli.solve;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import nqueens.board.Board;
import nqueens.checkpoint.Folder;
import nqueens.cli.console.Json;
import nqueens.cli.console.PathArguments;
import nqueens.cli.console.Restarts;
import nqueens.cli.console.Terminal;
import nqueens.cli.options.WhereOptions;
import nqueens.cli.trace.Trace;
import nqueens.genetic.Archipelago;
import nqueens.genetic.IslandModel;
import nqueens.search.Budget;
import nqueens.search.RandomMethod;
import nqueens.search.SearchResult;
import nqueens.search.SearchStep;
import nqueens.solve.IslandSearch;
import nqueens.solve.SolveMethod;
import nqueens.solve.ThreadedArchipelago;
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

  private record IslandsEnd(SearchResult result, double seconds, List<String> executors) {}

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
        method.run(board, seed, budget, observer(seed, log), terminal.cancellation());
    log.searchEnded();
    return answer(result, secondsSince(start), seed, null);
  }

  private SolveAnswer runIslands(IslandModel model, SearchLog log) throws IOException {
    Optional<Folder> checkpoint =
        options.checkpoint().map(path -> PathArguments.folder(terminal, "--checkpoint", path));
    // A checkpoint keeps its own seed.
    OptionalLong seed =
        options.seed().isPresent() || checkpoint.isPresent()
            ? options.seed()
            : OptionalLong.of(Restarts.freshSeed());
    IslandSearch.Request request =
        new IslandSearch.Request(
            model, board.size(), budget, seed, options.snapshotEvery(), checkpoint);
    long start = System.nanoTime();
    IslandSearch search = new IslandSearch(request, terminal::note, terminal.cancellation());
    double setUpSeconds = secondsSince(start);
    noteSeed(search.seed());
    search.resumedEpoch().ifPresent(epoch -> terminal.note("Resuming after epoch " + epoch + "."));

    Consumer<SearchStep> observer = observer(search.seed(), log);
    IslandsEnd end =
        where.run(
            workload(model, search),
            threads -> evolve(search, ThreadedArchipelago.on(threads), observer, List::of),
            session -> {
              SparkArchipelago onSpark = new SparkArchipelago(session);
              return evolve(search, onSpark, observer, onSpark::executors);
            });
    log.searchEnded();
    Json islands =
        new Json()
            .put("count", model.islands())
            .put("epochLength", model.epochLength(board.size()))
            .put("epochs", log.epochs())
            .put("epochsResumed", search.resumedEpoch().orElse(0))
            .put("executors", end.executors());
    return answer(end.result(), setUpSeconds + end.seconds(), search.seed(), islands);
  }

  private IslandsEnd evolve(
      IslandSearch search,
      Archipelago place,
      Consumer<SearchStep> observer,
      Supplier<List<String>> executors) {
    long start = System.nanoTime();
    SearchResult result = search.run(place, observer, terminal.cancellation());
    return new IslandsEnd(result, secondsSince(start), executors.get());
  }

  private Consumer<SearchStep> observer(long seed, SearchLog log) {
    return trace.isPresent() ? trace.get().follow(seed, log) : log;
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
