package nqueens.local;

import java.io.Serializable;
import java.util.function.ObjLongConsumer;
import nqueens.board.Placement;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Meter;
import nqueens.search.Ranges;
import nqueens.search.Seeds;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Steepest ascent: moves to the best neighbour that is at least as fit, until there is none. Ties
 * are broken at random. A move that leaves the fitness as it is counts as sideways.
 *
 * <p>A step scores every neighbour. With the standard fitness and neighbourhoods, that is O(n²)
 * neighbours at O(1) each. Invariant: the fitness never falls, so the last placement is the best.
 *
 * <pre>{@code
 * HillClimber climber = HillClimber.DEFAULT.withSidewaysLimit(10);
 * Climb climb = climber.climb(Placement.of(0, 1, 2, 3, 4, 5, 6, 7), 1);
 * }</pre>
 *
 * @param neighbourhood the placements within one step
 * @param function the score to maximise
 * @param sidewaysLimit the most moves in a row that may leave the fitness as it is
 * @param stepLimit the most moves in one climb
 */
public record HillClimber(
    Neighbourhood neighbourhood, FitnessFunction function, int sidewaysLimit, long stepLimit)
    implements Serializable {

  /** Swaps under the standard fitness, with up to 100 sideways moves in a row. */
  public static final HillClimber DEFAULT =
      new HillClimber(Neighbourhood.swap(), FitnessFunction.standard(), 100, Long.MAX_VALUE);

  /** Refuses limits that are out of range. */
  public HillClimber {
    Ranges.atLeast("sideways", sidewaysLimit, 0);
    Ranges.atLeast("climb-steps", stepLimit, 1);
  }

  /** Returns this climber with another neighbourhood. */
  public HillClimber withNeighbourhood(Neighbourhood other) {
    return new HillClimber(other, function, sidewaysLimit, stepLimit);
  }

  /** Returns this climber with another fitness function. */
  public HillClimber withFitness(FitnessFunction other) {
    return new HillClimber(neighbourhood, other, sidewaysLimit, stepLimit);
  }

  /** Returns this climber with another limit on sideways moves in a row. */
  public HillClimber withSidewaysLimit(int limit) {
    return new HillClimber(neighbourhood, function, limit, stepLimit);
  }

  /** Returns this climber with another limit on moves. */
  public HillClimber withStepLimit(long limit) {
    return new HillClimber(neighbourhood, function, sidewaysLimit, limit);
  }

  /** Climbs from a start. The seed breaks ties between neighbours. */
  public Climb climb(Placement start, long seed) {
    return climb(start, Seeds.stream(seed), new Meter(Budget.UNLIMITED, Cancellation.NEVER));
  }

  /** Climbs from a start within a budget. The start and each neighbour cost one evaluation. */
  public Climb climb(Placement start, UniformRandomProvider random, Meter meter) {
    return climbObserved(start, random, meter, (position, fitness) -> {});
  }

  /** The observer gets the position, so that only one that wants the placement pays for a copy. */
  Climb climbObserved(
      Placement start,
      UniformRandomProvider random,
      Meter meter,
      ObjLongConsumer<Position> observer) {
    // The same position as at() gives, but its set-up polls the meter.
    Position position =
        hasStandardFitness() ? new LineCountPosition(start, meter) : function.at(start);
    long fitness = position.fitness();
    meter.charge(1, start.size());
    observer.accept(position, fitness);
    long optimum = function.optimum(start.size());
    long steps = 0;
    int sideways = 0;
    for (; fitness < optimum && steps < stepLimit; steps++) {
      if (meter.isExhausted()) {
        return new Climb(position.placement(), fitness, steps, Climb.End.BUDGET);
      }
      boolean mayGoSideways = sideways < sidewaysLimit;
      BestNeighbour best = new BestNeighbour(function, position, random, meter);
      if (!best.take(neighbourhood, mayGoSideways ? fitness : fitness + 1)) {
        Climb.End stuck = mayGoSideways ? Climb.End.LOCAL_OPTIMUM : Climb.End.PLATEAU;
        Climb.End end = meter.isExhausted() ? Climb.End.BUDGET : stuck;
        return new Climb(position.placement(), fitness, steps, end);
      }
      sideways = best.fitness() == fitness ? sideways + 1 : 0;
      fitness = best.fitness();
      observer.accept(position, fitness);
    }
    Climb.End end = fitness < optimum ? Climb.End.STEP_LIMIT : Climb.End.OPTIMUM;
    return new Climb(position.placement(), fitness, steps, end);
  }

  boolean hasStandardFitness() {
    return function == StandardFitness.INSTANCE;
  }
}
