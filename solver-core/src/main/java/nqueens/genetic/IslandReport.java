package nqueens.genetic;

import java.io.Serializable;
import java.util.List;

/**
 * What the driver needs from an island after an epoch. The population itself stays where it is.
 *
 * @param generation the generations bred so far
 * @param evaluations the evaluations spent on the island so far
 * @param fitness the fitness of each individual
 * @param emigrants the best individuals, of which the island keeps its own copies
 * @param champion the island's best individual so far
 */
public record IslandReport(
    long generation,
    long evaluations,
    List<Long> fitness,
    List<Individual> emigrants,
    Individual champion)
    implements Serializable {

  /** Returns the report of an island that sends this many migrants. */
  public static IslandReport of(Island island, int migrants) {
    return new IslandReport(
        island.generation(),
        island.evaluations(),
        island.individuals().stream().map(Individual::fitness).toList(),
        island.individuals().stream().limit(migrants).toList(),
        island.champion());
  }
}
