package nqueens.genetic;

import java.util.List;
import java.util.Optional;
import nqueens.search.SearchEvent;
import nqueens.search.SearchStep;

/**
 * A generation of a {@link GeneticAlgorithm}.
 *
 * @param step its number, the evaluations so far, and the spread of its fitness
 * @param individuals the population, best first
 * @param example how one child was made: the best, if it beats the whole last generation, or else
 *     one that went through as many stages as any. It is empty for generation 0
 */
public record Generation(SearchStep step, List<Individual> individuals, Optional<Birth> example)
    implements SearchEvent {
  /** Returns the best individual of this generation. */
  public Individual best() {
    return individuals.get(0);
  }
}
