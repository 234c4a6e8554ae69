package nqueens.search;

import java.io.Serializable;

/**
 * Where a random method stands.
 *
 * @param number the generations bred, the moves climbed, or the starts made by min-conflicts
 * @param evaluations the placements and moves scored so far
 * @param bestSoFar the highest fitness reached so far
 * @param population the individuals that the method holds now
 */
public record SearchStep(
    long number, long evaluations, long bestSoFar, PopulationStatistics population)
    implements Serializable {}
