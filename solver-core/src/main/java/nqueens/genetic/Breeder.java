package nqueens.genetic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nqueens.search.LargeBoards;
import nqueens.search.Meter;
import nqueens.search.OutOfTimeException;
import nqueens.search.Seeds;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Breeds generations on one thread. Each draws on a stream of its own, made from (seed, island,
 * generation), so it does not matter where or how often a generation is bred.
 *
 * <p>Stored snapshots resume through this class: a change to what it draws changes their results.
 */
final class Breeder {
  private final Breeding breeding;
  private final Operators operators;
  private final Reproduction reproduction;
  private final int size;
  private final long seed;
  private final Meter meter;

  Breeder(GeneticAlgorithm algorithm, int size, long seed, Meter meter) {
    this.breeding = algorithm.breeding();
    this.operators = algorithm.operators();
    this.reproduction = new Reproduction(algorithm, size, meter);
    this.size = size;
    this.seed = seed;
    this.meter = meter;
  }

  /**
   * Returns generation 0: random permutations, as many as the budget allows. Only on a large board
   * can that be none.
   */
  Optional<Island> populate(int index) {
    UniformRandomProvider random = Seeds.stream(seed, index, 0);
    List<Individual> individuals = new ArrayList<>();
    try {
      do {
        individuals.add(reproduction.evaluate(LargeBoards.permutation(size, random, meter)));
      } while (individuals.size() < breeding.population() && !meter.isExhausted());
    } catch (OutOfTimeException e) {
      if (individuals.isEmpty()) {
        return Optional.empty();
      }
    }
    Individual champion =
        individuals.stream().filter(operators::isSolution).findFirst().orElse(individuals.get(0));
    return Optional.of(new Island(index, 0, individuals.size(), individuals, champion));
  }

  /** Returns the next generation. It is cut short by a solution or by the end of the budget. */
  Island next(Island island, BirthObserver observer) {
    long generation = island.generation() + 1;
    UniformRandomProvider random = Seeds.stream(seed, island.index(), generation);
    long before = meter.evaluations();
    List<Individual> children = new ArrayList<>();
    boolean solved = false;
    try {
      do {
        Individual child = reproduction.child(island.individuals(), random, observer);
        observer.born(child);
        children.add(child);
        solved = operators.isSolution(child);
      } while (children.size() < breeding.population() - breeding.elites()
          && !solved
          && !meter.isExhausted());
    } catch (OutOfTimeException e) {
      // The children that were complete in time still count.
    }
    Island next = island.replaceWorst(children, generation, meter.evaluations() - before);
    return solved ? next.solvedBy(children.get(children.size() - 1)) : next;
  }
}
