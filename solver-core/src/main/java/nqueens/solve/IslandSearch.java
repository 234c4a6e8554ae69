package nqueens.solve;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import nqueens.checkpoint.IslandCheckpoint;
import nqueens.genetic.Archipelago;
import nqueens.genetic.IslandRun;
import nqueens.genetic.IslandSnapshot;
import nqueens.search.Cancellation;
import nqueens.search.SearchListener;
import nqueens.search.SearchResult;
import nqueens.search.Seeds;
import nqueens.support.BadInputException;
import nqueens.support.Setting;
import org.jspecify.annotations.Nullable;

/** An island run that starts anew or from its checkpoint, and keeps snapshots there as it goes. */
public final class IslandSearch {
  private final IslandRun run;
  private final @Nullable IslandCheckpoint checkpoint;
  private final IslandSnapshot start;
  private final boolean resumed;
  private final boolean withinLimits;

  /**
   * Reads the last snapshot, or else makes the first populations. It writes nothing.
   *
   * @param seed if it is empty, the checkpoint's seed is taken, or else a new one
   * @param checkpoint where the snapshots are kept, if anywhere
   * @param notices is told of each damaged snapshot
   * @throws BadInputException if the checkpoint is of another run, or past a limit of this one
   */
  public IslandSearch(
      IslandRun run,
      int size,
      OptionalLong seed,
      @Nullable IslandCheckpoint checkpoint,
      Consumer<String> notices,
      Cancellation cancellation)
      throws IOException {
    this.run = run;
    this.checkpoint = checkpoint;
    Optional<IslandSnapshot> stored =
        checkpoint == null ? Optional.empty() : checkpoint.load(seed, notices);
    resumed = stored.isPresent();
    start = stored.orElseGet(() -> run.start(size, seed.orElseGet(Seeds::fresh), cancellation));
    withinLimits = run.isWithinLimits(start);
    if (resumed && !withinLimits) {
      throw new BadInputException(
          "The snapshot after epoch %s is past the limit that %s, %s or %s sets. Raise the limit, or name a new folder.",
          start.epoch(),
          new Setting("generations"),
          new Setting("evaluations"),
          new Setting("stagnation"));
    }
  }

  /** Returns the seed of the run. */
  public long seed() {
    return start.seed();
  }

  /** Returns the epoch of the snapshot that the run resumes from, if it does. */
  public OptionalInt resumedEpoch() {
    return resumed ? OptionalInt.of(start.epoch()) : OptionalInt.empty();
  }

  /** Tells whether the budget was spent on the first populations, so that no epoch will run. */
  public boolean isOverAtOnce() {
    return !withinLimits;
  }

  /** Evolves the islands to the end. The listener hears of every epoch, resumed ones too. */
  public SearchResult run(Archipelago where, SearchListener listener, Cancellation cancellation) {
    if (!resumed && withinLimits) {
      store(start);
    }
    return run.from(start, where, listener, this::store, cancellation);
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
