package nqueens.genetic;

import java.util.List;
import nqueens.search.SearchEvent;
import nqueens.search.SearchStep;

/**
 * The islands at the end of an epoch. A run's first event is of the populations that it starts or
 * resumes from.
 *
 * @param epoch the epochs run so far
 * @param step the generation, the evaluations and the spread of fitness, over all islands
 * @param best the best individual so far
 * @param islands each island's own figures, in order
 */
public record EpochEnd(int epoch, SearchStep step, Individual best, List<IslandReport> islands)
    implements SearchEvent {}
