package nqueens.genetic;

import java.io.Serializable;
import nqueens.search.Ranges;

/**
 * How one generation gives the next.
 *
 * <pre>{@code
 * Breeding larger = Breeding.DEFAULT.withPopulation(400);
 * GeneticAlgorithm algorithm = GeneticAlgorithm.PLAIN.withBreeding(larger);
 * }</pre>
 *
 * @param population the individuals in a population, at least 2
 * @param tournament the individuals drawn, with replacement, to choose the best as a parent
 * @param elites the best individuals that pass to the next generation unchanged
 * @param crossover how two parents make a child
 * @param crossoverRate the chance that a child has two parents rather than being a copy of one
 * @param mutationRate the chance that two of a child's queens trade columns
 */
public record Breeding(
    int population,
    int tournament,
    int elites,
    Crossover crossover,
    double crossoverRate,
    double mutationRate)
    implements Serializable {

  /** 100 individuals, tournaments of 4, one elite, PMX at 0.6 and mutation at 0.7. */
  public static final Breeding DEFAULT = new Breeding(100, 4, 1, Crossover.PMX, 0.6, 0.7);

  /** Refuses settings that are out of range. */
  public Breeding {
    Ranges.atLeast("population", population, 2);
    Ranges.atLeast("tournament", tournament, 1);
    Ranges.belowPopulation("elites", elites, population);
    Ranges.rate("crossover-rate", crossoverRate);
    Ranges.rate("mutation-rate", mutationRate);
  }

  /** Returns these settings with another population size. */
  public Breeding withPopulation(int size) {
    return new Breeding(size, tournament, elites, crossover, crossoverRate, mutationRate);
  }
}
