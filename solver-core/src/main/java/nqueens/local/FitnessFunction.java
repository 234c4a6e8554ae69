package nqueens.local;

import java.io.Serializable;
import nqueens.board.Placement;

/**
 * The score that a {@link HillClimber} maximises.
 *
 * <pre>{@code
 * // No attacks first, and then the top queen as far right as it goes.
 * FitnessFunction function = p -> p.column(0) - 10 * Fitness.attackingPairs(p);
 * HillClimber climber = HillClimber.DEFAULT.withFitness(function);
 * }</pre>
 */
@FunctionalInterface
public interface FitnessFunction extends Serializable {
  /** Scores a placement. Higher is better. */
  long score(Placement placement);

  /** Returns a score that cannot be beaten, at which a climb ends. By default none is known. */
  default long optimum(int size) {
    return Long.MAX_VALUE;
  }

  /** Returns a position that scores moves. By default it scores each neighbour in full. */
  default Position at(Placement start) {
    return new RescoredPosition(this, start);
  }

  /** Returns {@link nqueens.board.Fitness}, with moves scored in O(1). */
  static FitnessFunction standard() {
    return StandardFitness.INSTANCE;
  }
}
