package nqueens.local;

import java.io.Serializable;
import nqueens.board.Placement;

/** What a {@link HillClimber} makes as high as it can. */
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
