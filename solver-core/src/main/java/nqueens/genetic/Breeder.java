package nqueens.genetic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import nqueens.board.Fitness;
import nqueens.board.Placement;
import nqueens.local.Climb;
import nqueens.local.HillClimber;
import nqueens.search.LargeBoards;
import nqueens.search.Meter;
import nqueens.search.OutOfTimeException;
import nqueens.search.Seeds;
import nqueens.support.BadInputException;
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
  private final boolean hasStandardOperators;
  private final double climbRate;
  private final HillClimber climber;
  private final int size;
  private final long seed;
  private final Meter meter;
  private final int[] onSum;
  private final int[] onDifference;

  Breeder(GeneticAlgorithm algorithm, int size, long seed, Meter meter) {
    this.breeding = algorithm.breeding();
    this.operators = algorithm.operators();
    this.hasStandardOperators = operators.areStandard();
    this.climbRate = algorithm.climbing().rate();
    this.climber = algorithm.climbing().climber().withFitness(operators.fitness());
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
        Individual child = child(island.individuals(), random, observer);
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

  /**
   * Selects from a population that is ranked best first, and perhaps crosses, mutates and climbs.
   */
  private Individual child(
      List<Individual> ranked, UniformRandomProvider random, BirthObserver observer) {
    Individual parent = select(ranked, random, observer);
    boolean crosses = random.nextDouble() < breeding.crossoverRate();
    boolean mutates = random.nextDouble() < breeding.mutationRate();
    boolean climbs = random.nextDouble() < climbRate;
    if (!crosses && !mutates && !climbs) {
      return parent;
    }
    int[] columns =
        crosses
            ? cross(parent, select(ranked, random, observer), random, observer)
            : parent.placement().toArray();
    if (mutates) {
      columns = mutate(columns, random);
      observer.mutated(columns);
    }
    if (climbs) {
      Climb climb = climber.climb(Placement.owning(columns), random, meter);
      observer.climbed(climb);
      return new Individual(climb.placement(), climb.fitness());
    }
    return evaluate(columns);
  }

  /** Scores a placement, at the cost of one evaluation. */
  private Individual evaluate(int[] columns) {
    Placement placement = Placement.owning(columns);
    long fitness =
        hasStandardOperators ? scorePermutation(columns) : operators.fitness().score(placement);
    meter.charge(1, size);
    return new Individual(placement, fitness);
  }

  /** Returns the rank of a tournament's winner, in a population that is ranked best first. */
  static int tournament(
      int population, int entrants, UniformRandomProvider random, BirthObserver observer) {
    int winner = population;
    for (int i = 0; i < entrants; i++) {
      int rank = random.nextInt(population);
      observer.drew(rank);
      winner = Math.min(winner, rank);
    }
    return winner;
  }

  /** Makes two different queens trade columns. */
  static void swapTwo(int[] columns, UniformRandomProvider random) {
    int row = random.nextInt(columns.length);
    int otherRow = (row + 1 + random.nextInt(columns.length - 1)) % columns.length;
    int column = columns[row];
    columns[row] = columns[otherRow];
    columns[otherRow] = column;
  }

  private Individual select(
      List<Individual> ranked, UniformRandomProvider random, BirthObserver observer) {
    meter.charge(0, breeding.tournament());
    SelectionFunction own = operators.selection();
    Individual parent =
        own == null
            ? ranked.get(tournament(ranked.size(), breeding.tournament(), random, observer))
            : own.select(ranked, random);
    observer.selected(parent);
    return parent;
  }

  private int[] cross(
      Individual receiver, Individual donor, UniformRandomProvider random, BirthObserver observer) {
    CrossoverFunction own = operators.crossover();
    if (own != null) {
      int[] columns =
          checkedColumns("crossover", own.cross(receiver.placement(), donor.placement(), random));
      observer.crossed(columns, 0, 0);
      return columns;
    }
    int cut = random.nextInt(size);
    int otherCut = random.nextInt(size);
    int from = Math.min(cut, otherCut);
    int to = Math.max(cut, otherCut) + 1;
    int[] columns =
        breeding.crossover().cross(receiver.placement(), donor.placement(), from, to, meter);
    observer.crossed(columns, from, to);
    return columns;
  }

  private int[] mutate(int[] columns, UniformRandomProvider random) {
    MutationFunction own = operators.mutation();
    if (own == null) {
      swapTwo(columns, random);
      return columns;
    }
    int[] mutated = checkedColumns("mutation", own.mutate(Placement.owning(columns), random));
    boolean needsPermutation = operators.crossover() == null && breeding.crossoverRate() > 0;
    if (needsPermutation && Arrays.stream(mutated).distinct().count() < size) {
      throw new BadInputException(
          "The mutation put two queens in one column, and the crossover %s takes only permutations."
              + " Give a crossover of your own too, or a crossover rate of 0.",
          breeding.crossover());
    }
    return mutated;
  }

  private int[] checkedColumns(String operator, Placement child) {
    if (child.size() != size) {
      throw new BadInputException(
          "The %s must return %s queens, not %s.", operator, size, child.size());
    }
    return child.toArray();
  }

  /** The queens of a permutation can meet only on diagonals. This allocates nothing. */
  private long scorePermutation(int[] columns) {
    Arrays.fill(onSum, 0);
    Arrays.fill(onDifference, 0);
    long pairs = 0;
    for (int row = 0; row < size; row++) {
      LargeBoards.poll(meter, row);
      pairs += onSum[row + columns[row]]++;
      pairs += onDifference[row - columns[row] + size - 1]++;
    }
    return Fitness.optimum(size) - 2 * pairs;
  }
}
