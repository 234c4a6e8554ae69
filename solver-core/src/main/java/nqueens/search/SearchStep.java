package nqueens.search;

import java.io.Serializable;

/**
 * The state of a random method after one step: a generation, a move or a start.
 *
 * <pre>{@code
 * List<SearchStep> steps = new ArrayList<>();
 * GeneticAlgorithm.PLAIN.run(8, 1, SearchListener.ofSteps(steps::add));
 * steps.forEach(step -> System.out.println(step.number() + ": " + step.bestSoFar()));
 * }</pre>
 *
 * @param number the generations bred, the moves climbed, or the starts made by min-conflicts
 * @param evaluations the placements and moves scored so far
 * @param bestSoFar the highest fitness reached so far
 * @param population the individuals that the method holds now
 */
public record SearchStep(
    long number, long evaluations, long bestSoFar, PopulationStatistics population)
    implements Serializable {}
