package nqueens.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import nqueens.genetic.Archipelago;
import nqueens.genetic.GeneticAlgorithm;
import nqueens.genetic.IslandModel;
import nqueens.genetic.IslandRun;
import nqueens.genetic.Operators;
import nqueens.genetic.Topology;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Meter;
import nqueens.search.SearchListener;
import nqueens.search.SearchResult;
import nqueens.search.SearchStep;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.serializer.SerializerInstance;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import scala.reflect.ClassTag;

class SparkArchipelagoTest {
  private static final int N = 500;
  private static final IslandModel MODEL =
      new IslandModel(GeneticAlgorithm.PLAIN.withGenerations(13), 2, 1, 2, Topology.RING);

  private static Session session;

  @BeforeAll
  static void start() {
    Logging.quiet();
    session = Session.start("local[2]", "test", false, note -> {}, Cancellation.NEVER);
  }

  @AfterAll
  static void stop() {
    session.close();
  }

  @AfterEach
  void dropTheIslands() {
    session.context().getPersistentRDDs().values().forEach(rdd -> rdd.unpersist(true));
  }

  @Test
  void lostIslandsAreReplayedFromTheLastSnapshot() {
    List<SearchStep> expected = new ArrayList<>();
    run(Archipelago.inThisThread(), expected::add);
    List<SearchStep> steps = new ArrayList<>();

    run(
        new SparkArchipelago(session),
        step -> {
          steps.add(step);
          dropTheIslands();
        });

    assertThat(steps).isEqualTo(expected);
  }

  @Test
  void oneEpochIsCachedAndATaskCarriesNoPopulationAndABoundedLineage() {
    List<Integer> taskBytes = new ArrayList<>();

    run(
        new SparkArchipelago(session),
        step ->
            session.context().getPersistentRDDs().values().forEach(r -> taskBytes.add(size(r))));

    assertThat(taskBytes).hasSize(13).allMatch(bytes -> bytes < 100 * N / 4);
    assertThat(taskBytes.get(12)).isLessThan(taskBytes.get(3));
  }

  @Test
  void operatorsOfOnesOwnReachTheExecutors() {
    Operators own =
        Operators.STANDARD
            .withFitness(placement -> placement.column(0))
            .withSelection((ranked, random) -> ranked.get(random.nextInt(3)));
    IslandRun run = new IslandRun(MODEL, own, Budget.UNLIMITED, 4);

    SearchResult result =
        run.from(
            run.start(N, 1, Cancellation.NEVER),
            new SparkArchipelago(session),
            SearchListener.NONE,
            snapshot -> {},
            Cancellation.NEVER);

    assertThat(result.last()).isEqualTo(MODEL.withOperators(own).run(N, 1).last());
    assertThat(result.last().bestSoFar()).isLessThan(N);
  }

  @Test
  void timeoutEndsAnEpochThatWouldTakeHours() {
    IslandModel endless =
        new IslandModel(
            GeneticAlgorithm.PLAIN.withGenerations(1L << 40), 2, 1 << 30, 2, Topology.RING);
    Budget budget = Budget.UNLIMITED.withTime(Duration.ofMillis(300));
    IslandRun run = new IslandRun(endless, budget, 4);

    SearchResult result =
        run.from(
            run.start(20_000, 1, Cancellation.NEVER),
            new SparkArchipelago(session),
            SearchListener.NONE,
            snapshot -> {},
            Cancellation.NEVER);

    assertThat(result.outcome().reason()).isEqualTo(Meter.OUT_OF_TIME);
    assertThat(result.last().number()).isZero();
  }

  private static int size(JavaRDD<?> rdd) {
    SerializerInstance java = SparkEnv.get().closureSerializer().newInstance();
    Object[] task = {rdd.rdd(), rdd.partitions().get(0)};
    return java.serialize(task, ClassTag.apply(Object[].class)).remaining();
  }

  private static void run(Archipelago where, Consumer<SearchStep> observer) {
    IslandRun run = new IslandRun(MODEL, Budget.UNLIMITED, 4);
    run.from(
        run.start(N, 1, Cancellation.NEVER),
        where,
        SearchListener.ofSteps(observer),
        s -> {},
        Cancellation.NEVER);
  }
}
