package nqueens.genetic;

import java.io.Serializable;
import nqueens.board.Placement;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Changes a child, in place of the swap of two queens. See {@link Operators}.
 *
 * <pre>{@code
 * // Every queen moves one column to the right, and the last wraps round.
 * MutationFunction shift = (child, random) ->
 *     Placement.of(Arrays.stream(child.toArray()).map(c -> (c + 1) % child.size()).toArray());
 * }</pre>
 */
@FunctionalInterface
public interface MutationFunction extends Serializable {
  /** Returns a placement of the same size. A {@link Crossover} needs it to be a permutation. */
  Placement mutate(Placement child, UniformRandomProvider random);
}
