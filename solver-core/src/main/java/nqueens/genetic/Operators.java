package nqueens.genetic;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import nqueens.board.Fitness;
import nqueens.local.FitnessFunction;
import org.jspecify.annotations.Nullable;

/**
 * Your own fitness function, selection, crossover and mutation, for the genetic algorithm, the
 * hybrid and islands. What you leave out stays as {@link Breeding} sets it, and so do the rates.
 *
 * <pre>{@code
 * Operators mine = Operators.STANDARD.withSelection((ranked, random) -> ranked.get(random.nextInt(10)));
 * GeneticAlgorithm.HYBRID.withOperators(mine).run(32, 1);
 * IslandModel.of(GeneticAlgorithm.PLAIN, 4).withOperators(mine).run(32, 1);
 * }</pre>
 *
 * <p>A seed repeats a run only if the operators keep no state, and draw on no other random numbers
 * than those that they are given. Islands may call them on several threads at once.
 *
 * @param fitness ranks the individuals
 * @param selection chooses a parent, or is null for a tournament
 * @param crossover crosses two parents, or is null for the breeding's {@link Crossover}
 * @param mutation changes a child, or is null for a swap of two queens
 */
public record Operators(
    FitnessFunction fitness,
    @Nullable SelectionFunction selection,
    @Nullable CrossoverFunction crossover,
    @Nullable MutationFunction mutation)
    implements Serializable {
  /** The standard fitness, tournaments, the breeding's crossover, and swaps. */
  public static final Operators STANDARD =
      new Operators(FitnessFunction.standard(), null, null, null);

  /**
   * Returns these operators with another fitness function, which ranks individuals and guides the
   * hybrid's climbs. A run still ends at the first solution that it breeds, whatever that scores.
   */
  public Operators withFitness(FitnessFunction other) {
    return new Operators(requireNonNull(other), selection, crossover, mutation);
  }

  /** Returns these operators with another selection. */
  public Operators withSelection(SelectionFunction other) {
    return new Operators(fitness, requireNonNull(other), crossover, mutation);
  }

  /** Returns these operators with another crossover. */
  public Operators withCrossover(CrossoverFunction other) {
    return new Operators(fitness, selection, requireNonNull(other), mutation);
  }

  /** Returns these operators with another mutation. */
  public Operators withMutation(MutationFunction other) {
    return new Operators(fitness, selection, crossover, requireNonNull(other));
  }

  /** Not by {@code equals}, whose first call on a record would delay a short search. */
  boolean areStandard() {
    return hasStandardFitness() && selection == null && crossover == null && mutation == null;
  }

  /** The standard fitness tells without another pass over the rows. */
  boolean isSolution(Individual individual) {
    return hasStandardFitness()
        ? individual.fitness() == Fitness.optimum(individual.placement().size())
        : Fitness.hasNoAttack(individual.placement());
  }

  /** Tells whether individuals are ranked by {@link Fitness}. */
  public boolean hasStandardFitness() {
    return fitness.equals(FitnessFunction.standard());
  }
}
