package nqueens.genetic;

import java.io.Serializable;
import java.util.List;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Meter;

/**
 * The work between two migrations, as a pure function of an island and its arrivals.
 *
 * @param model the settings of the run
 * @param seed the seed of the run
 * @param lastGeneration the generation at which the epoch ends
 * @param evaluations the budget of the whole run, over all islands
 */
public record Epoch(IslandModel model, long seed, long lastGeneration, long evaluations)
    implements Serializable {

  /**
   * Takes in the arrivals, then breeds until the epoch ends, the board is solved or the island's
   * budget is spent.
   */
  public Island evolve(Island start, List<Individual> arrivals, Cancellation cancellation) {

    long allowed = share(evaluations, model.islands(), start.index()) - start.evaluations();
    if (allowed <= 0) {
      return start;
    }
    Meter meter = new Meter(Budget.UNLIMITED.withEvaluations(allowed), cancellation);
    int size = start.champion().placement().size();
    Breeder breeder = new Breeder(model.algorithm(), size, seed, meter);
    Island island = start.replaceWorst(arrivals, start.generation(), 0);
    while (island.generation() < lastGeneration
        && !model.algorithm().operators().isSolution(island.champion())
        && !meter.isExhausted()) {
      island = breeder.next(island, BirthObserver.NONE);
    }
    return island;
  }

  /** Returns one island's part of a budget. */
  static long share(long evaluations, int islands, int index) {
    return evaluations / islands + (index < evaluations % islands ? 1 : 0);
  }
}
