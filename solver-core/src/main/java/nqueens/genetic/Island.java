package nqueens.genetic;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import nqueens.board.Fitness;

/**
 * One population between two generations. With the settings and the seed, it determines every later
 * generation.
 *
 * @param index the island's number, from 0
 * @param generation the generations bred so far
 * @param evaluations the evaluations spent on this island so far
 * @param individuals the population, best first
 * @param champion the best individual so far, which a population with no elites may have lost. A
 *     solution keeps this place, even if a fitness function scores another higher
 */
public record Island(
    int index, long generation, long evaluations, List<Individual> individuals, Individual champion)
    implements Serializable {

  /** Ranks the individuals, keeping the order of equals, and updates the champion. */
  public Island {
    List<Individual> ranked = new ArrayList<>(individuals);
    ranked.sort(Individual.BEST_FIRST);
    individuals = List.copyOf(ranked);
    if (ranked.get(0).fitness() > champion.fitness()
        && !Fitness.hasNoAttack(champion.placement())) {
      champion = ranked.get(0);
    }
  }

  /** Returns the island with newcomers in place of its worst. They rank above their equals. */
  Island replaceWorst(List<Individual> newcomers, long newGeneration, long spent) {
    List<Individual> next = new ArrayList<>(newcomers);
    next.addAll(individuals.subList(0, Math.max(0, individuals.size() - newcomers.size())));
    return new Island(index, newGeneration, evaluations + spent, next, champion);
  }

  Island solvedBy(Individual solution) {
    return new Island(index, generation, evaluations, individuals, solution);
  }

  long[] fitness() {
    return individuals.stream().mapToLong(Individual::fitness).toArray();
  }
}
