package nqueens.local;

import java.util.Optional;
import java.util.function.Consumer;
import nqueens.board.Board;
import nqueens.board.Fitness;
import nqueens.board.Placement;
import nqueens.internal.search.BestCompletion;
import nqueens.internal.search.LargeBoards;
import nqueens.internal.search.OutOfTimeException;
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
import org.jspecify.annotations.Nullable;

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
      int size,
      long seed,
      Budget budget,
      Consumer<SearchStep> observer,
      Cancellation cancellation) {

    Meter meter = LargeBoards.meter(size, budget, cancellation);
    Run run = new Run(Board.plain(size), seed, meter, observer);
    try {
      return run.startUntilSolved().orElseGet(() -> run.bestSeen(budget));
    } catch (OutOfTimeException e) {
      return run.end(Outcome.outOfBudget(Meter.OUT_OF_TIME, run.best, meter.evaluations()));
    }
  }

  /** The state of one search, across its starts. */
  private static final class Run {
    private final Board board;
    private final int size;
    private final long seed;
    private final Meter meter;
    private final Consumer<SearchStep> observer;
    private long starts;
    private int settledInFirstStart;
    private @Nullable Placement best;
    private long bestFitness;

    Run(Board board, long seed, Meter meter, Consumer<SearchStep> observer) {
      this.board = board;
      this.size = board.size();
      this.seed = seed;
      this.meter = meter;
      this.observer = observer;
    }

    /** Returns nothing if the budget ends first. */
    Optional<SearchResult> startUntilSolved() {
      UniformRandomProvider random = Seeds.stream(seed);
      while (true) {
        starts++;
        GreedyRepair start = new GreedyRepair(size, random, meter);
        int settled = start.settleRows(size);
        settledInFirstStart = starts == 1 ? settled : settledInFirstStart;
        if (settled < size && meter.isExhausted()) {
          return Optional.empty();
        }
        Placement placement = start.complete();
        long fitness = settled == size ? Fitness.optimum(size) : Fitness.score(placement);
        if (fitness == Fitness.optimum(size)) {
          return Optional.of(end(Outcome.solved(board, placement, meter.evaluations())));
        }
        if (best == null || fitness > bestFitness) {
          best = placement;
          bestFitness = fitness;
        }
        observer.accept(step(bestFitness, fitness));
      }
    }

    /** Returns the best of the failed starts, and of the stages that the first start passed. */
    SearchResult bestSeen(Budget budget) {
      BestCompletion candidates = BestCompletion.of(board, budget);
      int open = size;
      while (open >= size - settledInFirstStart) {
        int rows = size - open;
        candidates.offer(open, () -> replayFirstStart(rows));
        open = Math.min(open - 1, candidates.maxOpenRows());
      }
      if (best != null) {
        candidates.add(best);
      }
      return end(candidates.outcome(board, meter));
    }

    /**
     * Repairs move earlier queens, and copies would slow the search, so the seed redoes a stage.
     */
    private Placement replayFirstStart(int rows) {
      Cancellation pollsTheRun =
          () -> {
            meter.charge(0, LargeBoards.ROWS_PER_POLL);
            return false;
          };
      GreedyRepair start =
          new GreedyRepair(size, Seeds.stream(seed), new Meter(Budget.UNLIMITED, pollsTheRun));
      start.settleRows(rows);
      return start.complete();
    }

    SearchResult end(Outcome outcome) {
      long fitness = outcome.fitness().orElse(0);
      SearchStep last = step(fitness, fitness);
      if (outcome.placement().isPresent()) {
        observer.accept(last);
      }
      return new SearchResult(outcome, last);
    }

    private SearchStep step(long bestSoFar, long fitness) {
      return new SearchStep(
          starts, meter.evaluations(), bestSoFar, PopulationStatistics.of(fitness));
    }
  }
}
