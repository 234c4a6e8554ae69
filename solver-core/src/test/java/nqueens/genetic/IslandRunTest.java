package nqueens.genetic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import nqueens.board.Placement;
import nqueens.genetic.Migration.Migrant;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Outcome;
import nqueens.search.SearchListener;
import nqueens.search.SearchResult;
import nqueens.search.SearchStep;
import org.junit.jupiter.api.Test;

class IslandRunTest {
  private static final GeneticAlgorithm SMALL =
      GeneticAlgorithm.PLAIN.withBreeding(Breeding.DEFAULT.withPopulation(12));

  private record Trace(Placement best, String reason, List<SearchStep> history) {}

  @Property(seed = "1", tries = 40)
  void runResumedFromAnySnapshotUnderHigherLimitsEqualsAnUnbrokenOne(
      @ForAll long seed,
      @ForAll Topology topology,
      @ForAll boolean climbs,
      @ForAll @IntRange(min = 1, max = 40) int generations,
      @ForAll @IntRange(min = 3, max = 9000) int evaluations) {
    GeneticAlgorithm algorithm = SMALL.withClimbing(climbs ? Climbing.DEFAULT : Climbing.NONE);
    IslandModel low = new IslandModel(algorithm.withGenerations(generations), 3, 4, 2, topology);
    IslandModel high = new IslandModel(algorithm.withGenerations(50), 3, 4, 2, topology);
    IslandRun first = new IslandRun(low, Budget.UNLIMITED.withEvaluations(evaluations), 1);
    IslandRun second = new IslandRun(high, Budget.UNLIMITED.withEvaluations(20_000), 3);
    List<IslandSnapshot> snapshots = new ArrayList<>();
    trace(first, first.start(20, seed, Cancellation.NEVER), snapshots);

    Trace unbroken = trace(second, second.start(20, seed, Cancellation.NEVER), new ArrayList<>());

    for (IslandSnapshot snapshot : snapshots) {
      assertThat(second.isWithinLimits(snapshot)).isTrue();
      assertThat(trace(second, snapshot, new ArrayList<>())).isEqualTo(unbroken);
    }
  }

  @Test
  void snapshotsComeAtTheirIntervalAndAtTheLastWholeEpoch() {
    IslandRun run = new IslandRun(ring(SMALL.withGenerations(28)), Budget.UNLIMITED, 3);
    List<IslandSnapshot> snapshots = new ArrayList<>();

    trace(run, run.start(200, 1, Cancellation.NEVER), snapshots);

    assertThat(snapshots).map(IslandSnapshot::epoch).containsExactly(3, 6, 7);
    IslandSnapshot last = snapshots.get(2);
    Budget few = Budget.UNLIMITED.withEvaluations(100);
    assertThat(new IslandRun(ring(SMALL), few, 1).isWithinLimits(last)).isFalse();
    assertThat(
            new IslandRun(ring(SMALL.withGenerations(27)), Budget.UNLIMITED, 1)
                .isWithinLimits(last))
        .isFalse();
  }

  @Test
  void oneIslandIsThePlainAlgorithm() {
    Outcome alone = SMALL.run(30, 5).outcome();
    Outcome island = IslandModel.of(SMALL, 1).run(30, 5).outcome();

    assertThat(island.placement()).isEqualTo(alone.placement());
    assertThat(island.evaluations()).isEqualTo(alone.evaluations());
  }

  @Test
  void runStopsAtTheEpochThatSolves() {
    IslandRun run = new IslandRun(ring(SMALL), Budget.UNLIMITED, 5);

    List<SearchStep> history =
        trace(run, run.start(20, 1, Cancellation.NEVER), new ArrayList<>()).history();

    assertThat(history).filteredOn(step -> step.bestSoFar() == 20 * 19).hasSize(1);
    assertThat(history.get(history.size() - 1).bestSoFar()).isEqualTo(20 * 19);
  }

  @Test
  void topologiesChooseTheArrivals() {
    List<List<Migrant>> emigrants = List.of(from(0, 9, 2), from(1, 8, 7), from(2, 5, 4));

    assertThat(Topology.RING.arrivals(0, emigrants)).isEqualTo(from(2, 5, 4));
    assertThat(Topology.RING.arrivals(1, emigrants)).isEqualTo(from(0, 9, 2));
    assertThat(Topology.FULL.arrivals(0, emigrants)).isEqualTo(from(1, 8, 7));
    assertThat(Topology.FULL.arrivals(2, emigrants))
        .containsExactly(from(0, 9).get(0), from(1, 8).get(0));
    assertThat(Topology.NONE.arrivals(1, emigrants)).isEmpty();
  }

  @Test
  void theBestLeaveAndTheWorstAreReplaced() {
    Island island = new Island(0, 0, 0, individuals(3, 6, 1, 4), individuals(6).get(0));

    assertThat(IslandReport.of(island, 2).emigrants()).isEqualTo(individuals(6, 4));
    assertThat(island.replaceWorst(individuals(5, 0), 0, 0).fitness()).containsExactly(6, 5, 4, 0);
  }

  @Test
  void migrationChangesTheRun() {
    IslandModel apart = new IslandModel(SMALL.withGenerations(40), 3, 4, 2, Topology.NONE);

    assertThat(ring(apart.algorithm()).run(200, 1).last().population().deviation())
        .isNotEqualTo(apart.run(200, 1).last().population().deviation());
  }

  private static IslandModel ring(GeneticAlgorithm algorithm) {
    return new IslandModel(algorithm, 3, 4, 2, Topology.RING);
  }

  private static List<Migrant> from(int island, long... fitness) {
    return individuals(fitness).stream().map(one -> new Migrant(island, one)).toList();
  }

  private static List<Individual> individuals(long... fitness) {
    return LongStream.of(fitness).mapToObj(f -> new Individual(Placement.of(0, 1), f)).toList();
  }

  private static Trace trace(IslandRun run, IslandSnapshot from, List<IslandSnapshot> stored) {
    List<SearchStep> history = new ArrayList<>();
    SearchResult result =
        run.from(
            from,
            Archipelago.inThisThread(),
            SearchListener.ofSteps(history::add),
            stored::add,
            Cancellation.NEVER);
    return new Trace(result.outcome().placement().get(), result.outcome().reason(), history);
  }
}
