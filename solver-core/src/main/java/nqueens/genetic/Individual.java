package nqueens.genetic;

import java.io.Serializable;
import java.util.Comparator;
import nqueens.board.Placement;

/**
 * A member of a population.
 *
 * @param placement a permutation of the columns, unless {@link Operators} made something else
 * @param fitness its {@link nqueens.board.Fitness}, or its score under the operators' function
 */
public record Individual(Placement placement, long fitness) implements Serializable {
  static final Comparator<Individual> BEST_FIRST =
      (one, other) -> Long.compare(other.fitness, one.fitness);
}
