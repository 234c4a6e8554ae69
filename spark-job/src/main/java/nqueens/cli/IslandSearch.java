package nqueens.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import nqueens.board.Board;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.IslandCheckpoint;
import nqueens.genetic.Archipelago;
import nqueens.genetic.IslandModel;
import nqueens.genetic.IslandRun;
import nqueens.genetic.IslandSnapshot;
import nqueens.search.Budget;
import nqueens.search.SearchResult;
import nqueens.search.Seeds;
import nqueens.spark.Session;
import nqueens.spark.SparkArchipelago;
import org.jspecify.annotations.Nullable;

/** The part of {@code solve} that runs islands, in this JVM or on Spark. */
final class IslandSearch {
  /** On two cores, Spark wins back its start-up from about here. */
  private static final double SHORT_SECONDS = 10;

  private final RandomSearch search;
  private final Terminal terminal;
  private final IslandModel model;
  private final Board board;
  private final @Nullable IslandCheckpoint checkpoint;

  IslandSearch(RandomSearch search, IslandModel model, Board board) {
    this.search = search;
    this.terminal = search.terminal();
    this.model = model;
    this.board = board;
    this.checkpoint = search.options().checkpoint().map(this::checkpointAt).orElse(null);
  }

  SolveAnswer run(SolveMethod kind) throws IOException {
    Optional<IslandSnapshot> stored =
        checkpoint == null
            ? Optional.empty()
            : checkpoint.load(search.options().seed(), terminal::note);
    IslandRun run = new IslandRun(model, search.budget(), search.options().snapshotEvery());
    IslandSnapshot from = stored.orElseGet(() -> found(run));
    if (stored.isPresent() && !run.isWithinLimits(from)) {
      throw new IllegalArgumentException(
          ("The snapshot after epoch %s is past the limit that --generations, --evaluations or"
                  + " --stagnation sets. Raise the limit, or name a new folder.")
              .formatted(from.epoch()));
    }
    try (SearchLog log = search.openLog(board, kind, true, from.seed())) {
      stored.ifPresent(snapshot -> terminal.note("Resuming after epoch " + snapshot.epoch() + "."));
      if (stored.isEmpty() && run.isWithinLimits(from)) {
        store(from);
      }
      Voyage voyage;
      if (search.master().isNamed() || isLong()) {
        try (Session session = search.master().start(terminal, "queens solve " + board.size())) {
          SparkArchipelago onSpark = new SparkArchipelago(session);
          voyage = evolve(run, from, onSpark, log).on(onSpark.executors());
        }
      } else {
        voyage = evolve(run, from, Archipelago.inThisThread(), log);
      }
      log.writeHistory();
      Json islands =
          new Json()
              .put("count", model.islands())
              .put("epochLength", model.epochLength(board.size()))
              .put("epochs", log.epochs())
              .put("epochsResumed", from.epoch())
              .put("executors", voyage.executors());
      SearchResult result = voyage.result();
      SolveAnswer.Chance chance =
          new SolveAnswer.Chance(from.seed(), result.last().number(), islands);
      return new SolveAnswer(board, kind, result.outcome(), voyage.seconds(), chance);
    }
  }

  private record Voyage(SearchResult result, double seconds, List<String> executors) {
    Voyage on(List<String> where) {
      return new Voyage(result, seconds, where);
    }
  }

  private Voyage evolve(IslandRun run, IslandSnapshot from, Archipelago where, SearchLog log) {
    long start = System.nanoTime();
    SearchResult result = run.from(from, where, log, this::store, terminal.cancellation());
    return new Voyage(result, (System.nanoTime() - start) / 1e9, List.of());
  }

  private IslandSnapshot found(IslandRun run) {
    long seed = search.options().seed().orElseGet(Seeds::fresh);
    return run.start(board.size(), seed, terminal.cancellation());
  }

  private boolean isLong() {
    Budget budget = search.budget();
    return model.islands() > 1 && model.predictedSeconds(board.size(), budget) > SHORT_SECONDS;
  }

  private IslandCheckpoint checkpointAt(String path) {
    Folder folder = Folder.at(Destination.location(terminal, "--checkpoint", path).text());
    return new IslandCheckpoint(folder, board.size(), model);
  }

  private void store(IslandSnapshot snapshot) {
    try {
      if (checkpoint != null) {
        checkpoint.store(snapshot);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
