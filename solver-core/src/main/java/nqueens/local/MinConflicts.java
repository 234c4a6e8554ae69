package nqueens.local;

import java.util.function.Consumer;
import nqueens.board.Board;
import nqueens.board.Fitness;
import nqueens.board.Placement;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Meter;
import nqueens.search.Outcome;
import nqueens.search.PopulationStatistics;
import nqueens.search.RandomMethod;
import nqueens.search.SearchResult;
import nqueens.search.SearchStep;
import nqueens.search.Seeds;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A greedy random start with swap repair, after Sosič and Gu, in linear time. It starts afresh when
 * a repair fails, which happens on small boards. A step is one start.
 */
public record MinConflicts() implements RandomMethod {
  @Override
  public String name() {
    return "min-conflicts";
  }

  @Override
  public long memoryBytes(int size) {
    // Four bytes for a column, two to score an unsolved placement, and bits for the diagonals.
    return 7L * size;
  }

  @Override
  public SearchResult search(
      int size,
      long seed,
      Budget budget,
      Consumer<SearchStep> observer,
      Cancellation cancellation) {

    Meter meter = new Meter(budget, cancellation);
    UniformRandomProvider random = Seeds.stream(seed);
    Placement best = null;
    long bestFitness = 0;
    for (long start = 1; ; start++) {
      int[] columns = new int[size];
      boolean settled = new GreedyRepair(columns, random, meter).settleAll();
      Placement placement = Placement.owning(columns);
      long fitness = settled ? Fitness.optimum(size) : Fitness.score(placement);
      if (best == null || fitness > bestFitness) {
        best = placement;
        bestFitness = fitness;
      }
      long evaluations = meter.evaluations();
      SearchStep step =
          new SearchStep(start, evaluations, bestFitness, PopulationStatistics.of(fitness));
      observer.accept(step);
      if (fitness == Fitness.optimum(size)) {
        return new SearchResult(Outcome.solved(Board.plain(size), placement, evaluations), step);
      }
      if (meter.isExhausted()) {
        return new SearchResult(Outcome.outOfBudget(meter.reason(), best, evaluations), step);
      }
    }
  }
}
