package nqueens.genetic;

import java.io.Serializable;
import nqueens.board.Placement;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Makes a child of two parents, in place of a {@link Crossover}. See {@link Operators}.
 *
 * <pre>{@code
 * // Each row from either parent.
 * CrossoverFunction uniform = (first, second, random) -> {
 *   int[] child = new int[first.size()];
 *   Arrays.setAll(child, row -> (random.nextBoolean() ? first : second).column(row));
 *   return Placement.of(child);
 * };
 * }</pre>
 */
@FunctionalInterface
public interface CrossoverFunction extends Serializable {
  /** Returns a placement of the parents' size. It need not be a permutation. */
  Placement cross(Placement first, Placement second, UniformRandomProvider random);
}
