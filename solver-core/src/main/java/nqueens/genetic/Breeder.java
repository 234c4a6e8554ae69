package nqueens.genetic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import nqueens.board.Fitness;
import nqueens.board.Placement;
import nqueens.internal.search.LargeBoards;
import nqueens.internal.search.OutOfTimeException;
import nqueens.local.Climb;
import nqueens.local.HillClimber;
import nqueens.search.Meter;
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
  private final double climbRate;
  private final HillClimber climber;
  private final int size;
  private final long seed;
  private final Meter meter;
  private final int[] onSum;
  private final int[] onDifference;

  Breeder(GeneticAlgorithm algorithm, int size, long seed, Meter meter) {
    this.breeding = algorithm.breeding();
    this.climbRate = algorithm.climbing().rate();
    this.climber = algorithm.climbing().climber();
    this.size = size;
    this.seed = seed;
    this.meter = meter;
    this.onSum = new int[2 * size - 1];
    this.onDifference = new int[2 * size - 1];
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
        individuals.add(evaluate(LargeBoards.permutation(size, random, meter)));
      } while (individuals.size() < breeding.population() && !meter.isExhausted());
    } catch (OutOfTimeException e) {
      if (individuals.isEmpty()) {
        return Optional.empty();
      }
    }
    return Optional.of(new Island(index, 0, individuals.size(), individuals, individuals.get(0)));
  }

  /** Returns the next generation. It is cut short by a solution or by the end of the budget. */
  Island next(Island island) {
    long generation = island.generation() + 1;
    UniformRandomProvider random = Seeds.stream(seed, island.index(), generation);
    long before = meter.evaluations();
    List<Individual> children = new ArrayList<>();
    try {
      Individual child;
      do {
        child = child(island.individuals(), random);
        children.add(child);
      } while (children.size() < breeding.population() - breeding.elites()
          && !child.isSolution()
          && !meter.isExhausted());
    } catch (OutOfTimeException e) {
      // The children that were complete in time still count.
    }
    return island.replaceWorst(children, generation, meter.evaluations() - before);
  }

  /** Returns the rank of a tournament's winner, in a population that is ranked best first. */
  static int tournament(int population, int entrants, UniformRandomProvider random) {
    int winner = population;
    for (int i = 0; i < entrants; i++) {
      winner = Math.min(winner, random.nextInt(population));
    }
    return winner;
  }

  /** Makes two different queens trade columns. */
  static void mutate(int[] columns, UniformRandomProvider random) {
    int row = random.nextInt(columns.length);
    int otherRow = (row + 1 + random.nextInt(columns.length - 1)) % columns.length;
    int column = columns[row];
    columns[row] = columns[otherRow];
    columns[otherRow] = column;
  }

  private Individual child(List<Individual> parents, UniformRandomProvider random) {
    Individual parent = select(parents, random);
    boolean crosses = random.nextDouble() < breeding.crossoverRate();
    boolean mutates = random.nextDouble() < breeding.mutationRate();
    boolean climbs = random.nextDouble() < climbRate;
    if (!crosses && !mutates && !climbs) {
      return parent;
    }
    int[] columns =
        crosses ? cross(parent, select(parents, random), random) : parent.placement().toArray();
    if (mutates) {
      mutate(columns, random);
    }
    if (climbs) {
      Climb climb = climber.climb(Placement.owning(columns), random, meter, fitness -> {});
      return new Individual(climb.placement(), climb.fitness());
    }
    return evaluate(columns);
  }

  private Individual select(List<Individual> ranked, UniformRandomProvider random) {
    meter.charge(0, breeding.tournament());
    return ranked.get(tournament(ranked.size(), breeding.tournament(), random));
  }

  private int[] cross(Individual receiver, Individual donor, UniformRandomProvider random) {
    int cut = random.nextInt(size);
    int otherCut = random.nextInt(size);
    int from = Math.min(cut, otherCut);
    int to = Math.max(cut, otherCut) + 1;
    return breeding.crossover().cross(receiver.placement(), donor.placement(), from, to, meter);
  }

  /** Scores a permutation, whose queens can meet only on diagonals, with no allocation. */
  private Individual evaluate(int[] columns) {
    Arrays.fill(onSum, 0);
    Arrays.fill(onDifference, 0);
    long pairs = 0;
    for (int row = 0; row < size; row++) {
      LargeBoards.poll(meter, row);
      pairs += onSum[row + columns[row]]++;
      pairs += onDifference[row - columns[row] + size - 1]++;
    }
    meter.charge(1, size);
    return new Individual(Placement.owning(columns), Fitness.optimum(size) - 2 * pairs);
  }
}
