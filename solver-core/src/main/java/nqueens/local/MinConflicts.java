package nqueens.local;

import nqueens.board.Board;
import nqueens.board.Fitness;
import nqueens.board.Placement;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.LargeBoards;
import nqueens.search.Meter;
import nqueens.search.OutOfTimeException;
import nqueens.search.Outcome;
import nqueens.search.PopulationStatistics;
import nqueens.search.RandomMethod;
import nqueens.search.SearchListener;
import nqueens.search.SearchResult;
import nqueens.search.SearchStep;
import nqueens.search.Seeds;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A greedy random start with swap repair, after Sosič and Gu. Row by row, it draws an unused column
 * that nothing attacks. Where it finds none, it swaps the attacked queen with earlier ones until no
 * queen is attacked. If that fails too, which happens on small boards, it starts afresh. A step is
 * one start.
 *
 * <p>Time and memory are O(n) in practice. Invariant: after each row, the queens placed so far do
 * not attack each other.
 *
 * <pre>{@code
 * Placement solution = new MinConflicts().run(100_000, 1).outcome().placement().orElseThrow();
 * }</pre>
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
      int size, long seed, Budget budget, SearchListener listener, Cancellation cancellation) {

    Meter meter = LargeBoards.meter(size, budget, cancellation);
    UniformRandomProvider random = Seeds.stream(seed);
    Placement best = null;
    SearchStep step = LargeBoards.noPlacement(0).last();
    try {
      do {
        GreedyRepair start = new GreedyRepair(size, random, meter);
        boolean settled = start.settleAll(listener);
        Placement placement = start.complete();
        long fitness = settled ? Fitness.optimum(size) : Fitness.score(placement);
        best = best == null || fitness > step.bestSoFar() ? placement : best;
        step =
            new SearchStep(
                step.number() + 1,
                meter.evaluations(),
                Math.max(step.bestSoFar(), fitness),
                PopulationStatistics.of(fitness));
        listener.onStep(step);
        if (fitness == Fitness.optimum(size)) {
          Outcome solved = Outcome.solved(Board.plain(size), placement, meter.evaluations());
          return new SearchResult(solved, step);
        }
      } while (!meter.isExhausted());
    } catch (OutOfTimeException e) {
      if (best == null) {
        return LargeBoards.noPlacement(meter.evaluations());
      }
    }
    return new SearchResult(Outcome.outOfBudget(meter.reason(), best, meter.evaluations()), step);
  }
}
