package nqueens.genetic;

import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.RandomMethod;
import nqueens.search.Ranges;
import nqueens.search.SearchListener;
import nqueens.search.SearchResult;

/**
 * Several populations, the islands, that evolve apart for some generations, an epoch. After each
 * epoch, copies of an island's best individuals replace the worst on other islands. A step is an
 * epoch, numbered by its last generation, and costs each island what its generations cost a {@link
 * GeneticAlgorithm}.
 *
 * <p>Invariant: an epoch depends only on the island, its arrivals and the seed. So although this
 * runs on the calling thread, an {@link IslandRun} gives the same result on any {@link
 * Archipelago}.
 *
 * <pre>{@code
 * IslandModel ring = IslandModel.of(GeneticAlgorithm.PLAIN, 4);
 * Outcome outcome = ring.run(32, 1).outcome();
 * }</pre>
 *
 * @param algorithm what runs on each island
 * @param islands the number of populations, which share the budget's evaluations equally
 * @param epochLength the generations between migrations, or {@link #AUTOMATIC}
 * @param migrants how many of an island's worst are replaced at a migration
 * @param topology which islands send migrants to which
 */
public record IslandModel(
    GeneticAlgorithm algorithm, int islands, int epochLength, int migrants, Topology topology)
    implements RandomMethod {

  /** As an epoch length: choose it from the board size and the algorithm. */
  public static final int AUTOMATIC = 0;

  /**
   * The work of an automatic epoch, in queens bred and scored. It is enough to make the overhead of
   * the epoch's Spark job small.
   */
  private static final double EPOCH_WORK = 3e8;

  /** The work of scoring one swap, in the same unit. */
  private static final double SWAP_WORK = 0.5;

  private static final double SECONDS_PER_WORK = 4e-9;

  /** Refuses settings that are out of range. */
  public IslandModel {
    Ranges.atLeast("islands", islands, 1);
    Ranges.atLeast("epoch-length", epochLength, AUTOMATIC);
    Ranges.belowPopulation("migrants", migrants, algorithm.breeding().population());
  }

  /** Returns a ring of islands that pass on two migrants, or one in a population of two. */
  public static IslandModel of(GeneticAlgorithm algorithm, int islands) {
    int migrants = Math.min(2, algorithm.breeding().population() - 1);
    return new IslandModel(algorithm, islands, AUTOMATIC, migrants, Topology.RING);
  }

  /** Returns these islands with your own fitness function, selection, crossover or mutation. */
  public IslandModel withOperators(Operators operators) {
    return running(algorithm.withOperators(operators));
  }

  /** Returns these islands with another limit on the generations of each. */
  public IslandModel withGenerations(long limit) {
    return running(algorithm.withGenerations(limit));
  }

  private IslandModel running(GeneticAlgorithm other) {
    return new IslandModel(other, islands, epochLength, migrants, topology);
  }

  /** Returns the generations in an epoch. They never depend on the clock or on the cluster. */
  public int epochLength(int size) {
    if (epochLength != AUTOMATIC) {
      return epochLength;
    }
    // On a small board a long epoch would end the run before anyone had migrated.
    double generations = Math.min(EPOCH_WORK / generationWork(size), typicalGenerations(size) / 8);
    return (int) Math.max(1, Math.ceil(generations));
  }

  /** Predicts roughly the seconds that one core takes for a run. It never affects the result. */
  public double predictedSeconds(int size, Budget budget) {
    double generations = Math.min((double) algorithm.generations(), typicalGenerations(size));
    double workPerEvaluation = algorithm.climbing().rate() == 0 ? size : SWAP_WORK;
    double work =
        Math.min(
            islands * generations * generationWork(size),
            workPerEvaluation * (double) budget.evaluations());
    return Math.min(SECONDS_PER_WORK * work, (double) budget.time().toSeconds());
  }

  private double generationWork(int size) {
    Climbing climbing = algorithm.climbing();
    double swapsPerChild = climbing.rate() * climbing.steps() * size * size / 2;
    return algorithm.breeding().population() * (size + SWAP_WORK * swapsPerChild);
  }

  private double typicalGenerations(int size) {
    Climbing climbing = algorithm.climbing();
    return climbing.rate() == 0 ? 4.0 * size : size / (2.0 * climbing.steps());
  }

  @Override
  public String name() {
    return "islands";
  }

  @Override
  public long memoryBytes(int size) {
    return (long) ((islands + 1.0) * (double) algorithm.memoryBytes(size));
  }

  @Override
  public SearchResult search(
      int size, long seed, Budget budget, SearchListener listener, Cancellation cancellation) {
    IslandRun run = new IslandRun(this, budget, Integer.MAX_VALUE);
    IslandSnapshot initial = run.start(size, seed, cancellation);
    return run.from(initial, Archipelago.inThisThread(), listener, snapshot -> {}, cancellation);
  }
}
