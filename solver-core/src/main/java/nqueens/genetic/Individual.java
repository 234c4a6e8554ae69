package nqueens.genetic;

import java.io.Serializable;
import java.util.Comparator;
import nqueens.board.Fitness;
import nqueens.board.Placement;

/**
 * A member of a population.
 *
 * @param placement a permutation of the columns
 * @param fitness its {@link Fitness}
 */
public record Individual(Placement placement, long fitness) implements Serializable {
  static final Comparator<Individual> BEST_FIRST =
      (one, other) -> Long.compare(other.fitness, one.fitness);

  boolean isSolution() {
    return fitness == Fitness.optimum(placement.size());
  }
}
