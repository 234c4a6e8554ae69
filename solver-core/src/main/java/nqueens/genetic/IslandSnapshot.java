package nqueens.genetic;

import java.util.List;
import nqueens.search.SearchStep;

/**
 * An island run at the end of an epoch, before the migration.
 *
 * @param seed the seed of the run
 * @param islands every population, in order
 * @param history one step for generation 0, and one for each epoch since
 */
public record IslandSnapshot(long seed, List<Island> islands, List<SearchStep> history) {
  /** Copies the lists. */
  public IslandSnapshot {
    islands = List.copyOf(islands);
    history = List.copyOf(history);
  }

  /** Returns the number of epochs run. */
  public int epoch() {
    return history.size() - 1;
  }

  /** Returns the number of queens. */
  public int size() {
    return islands.get(0).champion().placement().size();
  }
}
