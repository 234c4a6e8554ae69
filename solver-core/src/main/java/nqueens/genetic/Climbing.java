package nqueens.genetic;

import java.io.Serializable;
import nqueens.local.HillClimber;
import nqueens.search.Ranges;

/**
 * The hill climbing that makes a genetic algorithm a hybrid. Climbs swap queens, so that children
 * stay permutations, and a child is replaced by the end of its climb.
 *
 * <pre>{@code
 * // One child in ten climbs for up to two moves, none of them sideways.
 * GeneticAlgorithm hybrid = GeneticAlgorithm.PLAIN.withClimbing(new Climbing(0.1, 2, 0));
 * }</pre>
 *
 * @param rate the chance that a child climbs
 * @param steps the most moves in one climb
 * @param sideways the most sideways moves in a row
 */
public record Climbing(double rate, int steps, int sideways) implements Serializable {
  /** No climbing: the plain genetic algorithm. */
  public static final Climbing NONE = new Climbing(0, 1, 0);

  /** One child in twenty climbs for four moves. */
  public static final Climbing DEFAULT = new Climbing(0.05, 4, HillClimber.DEFAULT.sidewaysLimit());

  /** Refuses settings that are out of range. */
  public Climbing {
    Ranges.rate("climb-rate", rate);
    Ranges.atLeast("climb-steps", steps, 1);
    Ranges.atLeast("sideways", sideways, 0);
  }

  HillClimber climber() {
    return HillClimber.DEFAULT.withStepLimit(steps).withSidewaysLimit(sideways);
  }
}
