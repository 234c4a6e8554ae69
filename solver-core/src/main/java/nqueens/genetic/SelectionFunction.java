package nqueens.genetic;

import java.io.Serializable;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Chooses a parent, in place of a tournament. See {@link Operators}.
 *
 * <pre>{@code
 * // Any of the better half.
 * SelectionFunction truncation = (ranked, random) -> ranked.get(random.nextInt(ranked.size() / 2));
 * }</pre>
 */
@FunctionalInterface
public interface SelectionFunction extends Serializable {
  /** Returns one individual of a population that is ranked best first. */
  Individual select(List<Individual> ranked, UniformRandomProvider random);
}
