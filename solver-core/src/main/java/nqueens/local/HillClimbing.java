package nqueens.local;

import java.util.Objects;
import java.util.function.ObjLongConsumer;
import nqueens.board.Board;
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
import nqueens.search.Solutions;
import nqueens.support.BadInputException;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Hill climbing from random permutations, as a search method. A step is a move, at the cost that
 * {@link HillClimber} gives. The result is the best end of any climb.
 *
 * <pre>{@code
 * HillClimbing once = new HillClimbing(HillClimber.DEFAULT, false);
 * Outcome outcome = once.run(50, 1).outcome();
 * }</pre>
 *
 * @param climber makes each climb
 * @param restarts whether a climb that ends without a solution is followed by another
 * @param start where the first climb starts, or null for a random permutation
 */
public record HillClimbing(HillClimber climber, boolean restarts, @Nullable Placement start)
    implements RandomMethod {
  /** The default climber, restarted until it solves the board. */
  public static final HillClimbing DEFAULT = new HillClimbing(HillClimber.DEFAULT, true);

  /** Makes a method whose climbs all start at random. */
  public HillClimbing(HillClimber climber, boolean restarts) {
    this(climber, restarts, null);
  }

  /** Returns this method with its first climb from a given placement. Restarts are still random. */
  public HillClimbing from(Placement first) {
    return new HillClimbing(climber, restarts, Objects.requireNonNull(first));
  }

  @Override
  public void checkHonours(Board board) {
    RandomMethod.super.checkHonours(board);
    if (start != null && start.size() != board.size()) {
      throw new BadInputException(
          "The start has %s queens, and the board needs %s.", start.size(), board.size());
    }
  }

  @Override
  public String name() {
    return "hill-climb";
  }

  @Override
  public long memoryBytes(int size) {
    // Five counters a queen, and the columns of the start, the position, its copies and the best.
    return 10L * Integer.BYTES * size;
  }

  @Override
  public SearchResult search(
      int size, long seed, Budget budget, SearchListener listener, Cancellation cancellation) {
    Board board = Board.plain(size);
    Meter meter = LargeBoards.meter(size, budget, cancellation);
    UniformRandomProvider random = Seeds.stream(seed);
    ClimbObserver steps = new ClimbObserver(meter, listener);
    Climb best = null;
    String reason;
    try {
      Climb climb;
      do {
        Placement first =
            best == null && start != null
                ? start
                : Placement.owning(LargeBoards.permutation(size, random, meter));
        climb = climber.climbObserved(first, random, meter, steps);
        steps.ended(climb);
        if (solves(board, climb)) {
          Outcome solved = Outcome.solved(board, climb.placement(), meter.evaluations());
          return new SearchResult(solved, steps.last());
        }
        best = best == null || climb.fitness() > best.fitness() ? climb : best;
      } while (restarts && !meter.isExhausted());
      reason = meter.isExhausted() ? meter.reason() : describe(climb.end());
    } catch (OutOfTimeException e) {
      reason = Meter.OUT_OF_TIME;
    }
    return best == null
        ? LargeBoards.noPlacement(meter.evaluations())
        : new SearchResult(
            Outcome.outOfBudget(reason, best.placement(), meter.evaluations()), steps.last());
  }

  /** The standard fitness tells without another pass over the rows. */
  private boolean solves(Board board, Climb climb) {
    return climber.hasStandardFitness()
        ? climb.end() == Climb.End.OPTIMUM
        : Solutions.isSolution(board, climb.placement());
  }

  private static String describe(Climb.End end) {
    return switch (end) {
      case OPTIMUM -> "the best score of the fitness function is not a solution";
      case LOCAL_OPTIMUM -> "the climb reached a local optimum, where every neighbour is worse";
      case PLATEAU -> "the climb found no better neighbour and has no sideways moves left";
      case STEP_LIMIT, BUDGET -> "the climb's step limit was reached";
    };
  }

  /** Tells a listener of the steps of all climbs in a search. A restart counts as one step. */
  private static final class ClimbObserver implements ObjLongConsumer<Position> {
    private final Meter meter;
    private final SearchListener listener;
    private long number = -1;
    private long best = Long.MIN_VALUE;
    private long latest;
    private boolean climbing;

    ClimbObserver(Meter meter, SearchListener listener) {
      this.meter = meter;
      this.listener = listener;
    }

    @Override
    public void accept(Position position, long fitness) {
      number++;
      if (listener.wantsEvents()) {
        listener.onEvent(new ClimbStep(kindOfStepTo(fitness), position.placement(), fitness));
      }
      climbing = true;
      best = Math.max(best, fitness);
      latest = fitness;
      listener.onStep(last());
    }

    void ended(Climb climb) {
      climbing = false;
      if (listener.wantsEvents()) {
        listener.onEvent(climb);
      }
    }

    SearchStep last() {
      return new SearchStep(number, meter.evaluations(), best, PopulationStatistics.of(latest));
    }

    private ClimbStep.Kind kindOfStepTo(long fitness) {
      if (!climbing) {
        return number == 0 ? ClimbStep.Kind.START : ClimbStep.Kind.RESTART;
      }
      return fitness == latest ? ClimbStep.Kind.SIDEWAYS : ClimbStep.Kind.UPHILL;
    }
  }
}
