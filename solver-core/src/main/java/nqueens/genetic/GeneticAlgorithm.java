package nqueens.genetic;

import java.util.Optional;
import nqueens.board.Board;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.LargeBoards;
import nqueens.search.Meter;
import nqueens.search.Outcome;
import nqueens.search.PopulationStatistics;
import nqueens.search.RandomMethod;
import nqueens.search.Ranges;
import nqueens.search.SearchListener;
import nqueens.search.SearchResult;
import nqueens.search.SearchStep;

/**
 * A generational genetic algorithm on permutations, with or without hill climbing. A step is a
 * generation, and generation 0 is random. Each later one holds the elites and new children. A child
 * is a tournament's winner, which may be crossed with a second winner, have two queens swapped, and
 * climb.
 *
 * <p>A generation takes O(population × n), and each move of a climb O(n²). Invariant: with the
 * standard operators every individual is a permutation, so queens can attack each other only on
 * diagonals.
 *
 * <pre>{@code
 * GeneticAlgorithm algorithm = GeneticAlgorithm.PLAIN.withGenerations(5_000);
 * Outcome outcome = algorithm.run(64, 42).outcome();
 * }</pre>
 *
 * @param breeding how one generation gives the next
 * @param climbing the climbing applied to children, or {@link Climbing#NONE}
 * @param generations the most generations to breed
 * @param stagnation the most generations in a row that may fail to raise the best fitness
 * @param operators what takes the place of the standard fitness, selection, crossover or mutation
 */
public record GeneticAlgorithm(
    Breeding breeding, Climbing climbing, long generations, long stagnation, Operators operators)
    implements RandomMethod {

  /** The plain algorithm with its defaults, for up to 100,000 generations. */
  public static final GeneticAlgorithm PLAIN =
      new GeneticAlgorithm(Breeding.DEFAULT, Climbing.NONE, 100_000, Long.MAX_VALUE);

  /** The hybrid with its defaults. */
  public static final GeneticAlgorithm HYBRID = PLAIN.withClimbing(Climbing.DEFAULT);

  /** Refuses limits that are out of range. */
  public GeneticAlgorithm {
    Ranges.atLeast("generations", generations, 0);
    Ranges.atLeast("stagnation", stagnation, 1);
  }

  /** Makes an algorithm with the standard operators. */
  public GeneticAlgorithm(Breeding breeding, Climbing climbing, long generations, long stagnation) {
    this(breeding, climbing, generations, stagnation, Operators.STANDARD);
  }

  /** Returns this algorithm with other breeding settings. */
  public GeneticAlgorithm withBreeding(Breeding other) {
    return new GeneticAlgorithm(other, climbing, generations, stagnation, operators);
  }

  /** Returns this algorithm with other climbing settings. */
  public GeneticAlgorithm withClimbing(Climbing other) {
    return new GeneticAlgorithm(breeding, other, generations, stagnation, operators);
  }

  /** Returns this algorithm with another limit on generations. */
  public GeneticAlgorithm withGenerations(long limit) {
    return new GeneticAlgorithm(breeding, climbing, limit, stagnation, operators);
  }

  /** Returns this algorithm with another limit on generations without progress. */
  public GeneticAlgorithm withStagnation(long limit) {
    return new GeneticAlgorithm(breeding, climbing, generations, limit, operators);
  }

  /** Returns this algorithm with your own fitness function, selection, crossover or mutation. */
  public GeneticAlgorithm withOperators(Operators other) {
    return new GeneticAlgorithm(breeding, climbing, generations, stagnation, other);
  }

  @Override
  public String name() {
    return climbing.equals(Climbing.NONE) ? "ga" : "hybrid";
  }

  @Override
  public long memoryBytes(int size) {
    // Parents and children, and the working arrays of about 16 more. The cast saturates.
    return (long) ((2.0 * breeding.population() + 16) * (Integer.BYTES * (double) size + 80));
  }

  @Override
  public SearchResult search(
      int size, long seed, Budget budget, SearchListener listener, Cancellation cancellation) {
    Meter meter = LargeBoards.meter(size, budget, cancellation);
    Breeder breeder = new Breeder(this, size, seed, meter);
    Island island = breeder.populate(0).orElse(null);
    if (island == null) {
      return LargeBoards.noPlacement(meter.evaluations());
    }
    long bestSoFar = Long.MIN_VALUE;
    long improvedAt = 0;
    BirthObserver births = BirthObserver.NONE;
    while (true) {
      PopulationStatistics population = PopulationStatistics.of(island.fitness());
      if (population.best() > bestSoFar) {
        bestSoFar = population.best();
        improvedAt = island.generation();
      }
      SearchStep step =
          new SearchStep(island.generation(), island.evaluations(), bestSoFar, population);
      if (listener.wantsEvents()) {
        listener.onEvent(new Generation(step, island.individuals(), births.example()));
      }
      listener.onStep(step);
      Optional<String> limit =
          meter.isExhausted() ? Optional.of(meter.reason()) : limitAt(step.number(), improvedAt);
      if (operators.isSolution(island.champion()) || limit.isPresent()) {
        return result(island.champion(), step, limit.orElse(""));
      }
      births = listener.wantsEvents() ? new ExampleBirth(island.individuals()) : BirthObserver.NONE;
      island = breeder.next(island, births);
    }
  }

  /** Names the limit that a run has reached, if any. */
  Optional<String> limitAt(long generation, long improvedAt) {
    if (generation >= generations) {
      return Optional.of("the generation limit was reached");
    }
    return generation - improvedAt >= stagnation
        ? Optional.of("the best fitness has not risen since generation " + improvedAt)
        : Optional.empty();
  }

  SearchResult result(Individual best, SearchStep last, String reason) {
    Board board = Board.plain(best.placement().size());
    Outcome outcome =
        operators.isSolution(best)
            ? Outcome.solved(board, best.placement(), last.evaluations())
            : Outcome.outOfBudget(reason, best.placement(), last.evaluations());
    return new SearchResult(outcome, last);
  }
}
