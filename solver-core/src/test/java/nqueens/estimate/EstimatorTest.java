package nqueens.estimate;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import nqueens.Published;
import nqueens.board.Board;
import nqueens.count.Count;
import nqueens.count.Engine;
import nqueens.count.Heap;
import nqueens.count.Ledger;
import nqueens.count.LocalRunner;
import nqueens.count.RunSettings;
import nqueens.count.StandInPlan;
import nqueens.count.Work;
import nqueens.plan.CounterSettings;
import nqueens.plan.Plan;
import nqueens.search.Cancellation;
import nqueens.search.Seeds;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EstimatorTest {
  private static final Heap HEAP = new Heap(1 << 30, 1, Heap.Owner.JAVA);

  @ParameterizedTest
  @EnumSource
  void intervalsFromUnitsHoldTheCountNineteenTimesInTwenty(Engine engine) {
    int n = engine == Engine.PARITY ? 18 : 14;
    Count count = Count.of(Board.plain(n), engine);
    Ledger values = new Ledger();
    new LocalRunner().run(Work.all(count), RunSettings.DEFAULT, values::add);
    Plan replay = new StandInPlan(count.main(), unit -> values.value((int) unit));
    assertThat(replay.blockSize()).isOne();
    long hits =
        IntStream.range(0, 1000).filter(seed -> holds(sample(replay, 200, seed), n)).count();
    assertThat(hits).isBetween(925L, 980L);
  }

  @Test
  void smallSampleGivesNoInterval() {
    Plan plan = new StandInPlan(Count.of(Board.plain(18)).main(), unit -> unit + 1);
    assertThat(sample(plan, StratifiedSample.MIN_UNITS - 1, 0)).isNull();
  }

  @Test
  void intervalsFromProbesHoldThePublishedCounts() {
    int hits = 0;
    for (int trial = 0; trial < 80; trial++) {
      int n = 20 + trial % 8;
      KnuthEstimator probes = new KnuthEstimator(Board.plain(n), Seeds.stream(trial));
      probes.run(() -> probes.count() >= 10_000);
      Interval interval = probes.interval();
      assertThat(interval.high() / interval.low()).isLessThan(3);
      hits += holds(interval, n) ? 1 : 0;
    }
    assertThat(hits).isGreaterThanOrEqualTo(70);
  }

  @Test
  void probesThatFindNothingSetNoUpperEnd() {
    KnuthEstimator probes = new KnuthEstimator(Board.plain(3), Seeds.stream(0));
    probes.run(() -> true);
    assertThat(probes.interval()).isEqualTo(new Interval(0, 0, Double.POSITIVE_INFINITY));
  }

  @ParameterizedTest
  @EnumSource
  void smallBoardsAreCountedExactly(Engine engine) {
    for (int n = 1; n <= 9; n++) {
      Plan plan = Count.of(Board.plain(n), engine).main();
      Estimate estimate = estimator(plan).estimate(60, 1, OptionalInt.empty());
      double all = Published.all(n);
      assertThat(estimate.exact()).contains(BigInteger.valueOf(Published.all(n)));
      assertThat(estimate.count()).isEqualTo(new Interval(all, all, all));
    }
  }

  @Test
  void unitsTooLongForTheTimeLeaveTheCountToProbes() {
    Plan plan = Count.of(Board.plain(27)).main();
    Estimate estimate = estimator(plan).estimate(1, 1, OptionalInt.empty());
    assertThat(estimate.probed()).isTrue();
    assertThat(estimate.coreSeconds()).isPositive();
  }

  @Test
  void tasksTooLongForTheTimeLeaveTheModelsFigureAndSayWhatWouldDo() {
    StandInPlan plan = new StandInPlan(Count.of(Board.plain(26)).main(), unit -> 1);
    Estimate estimate = estimator(plan).estimate(1e-6, 1, OptionalInt.empty());
    assertThat(estimate.timedRuns()).isZero();
    assertThat(estimate.coreSeconds()).isEqualTo(plan.cost(0, plan.size()));
    assertThat(estimate.coreSecondsInterval()).isEmpty();

    double needed = estimate.secondsNeeded().orElseThrow();
    Estimate longer = estimator(plan).estimate(needed, 1, OptionalInt.of(1));
    assertThat(longer.secondsNeeded()).isEmpty();
    assertThat(longer.coreSecondsInterval().orElseThrow().value()).isEqualTo(longer.coreSeconds());
    assertThat(plan.counters()).hasValueGreaterThan(longer.timedRuns());
  }

  @Test
  void fixedSampleTooSmallForAnIntervalLeavesTheCountToAFixedNumberOfProbes() {
    Plan plan = new StandInPlan(Count.of(Board.plain(27)).main(), unit -> 1);
    Estimator estimator = estimator(plan);
    Estimate estimate = estimator.estimate(0.01, 1, OptionalInt.of(10));
    assertThat(estimate.probed()).isTrue();
    assertThat(estimate.samples()).isEqualTo(100_000);
    assertThat(estimate.count().value() / Published.all(27)).isBetween(0.8, 1.25);
    assertThat(estimator.estimate(0.01, 1, OptionalInt.of(10)).count()).isEqualTo(estimate.count());
  }

  private static Estimator estimator(Plan plan) {
    return new Estimator(
        plan, false, HEAP, Cancellation.NEVER, SteppingClocks.of(Duration.ofMillis(1)));
  }

  private static boolean holds(Interval interval, int n) {
    return interval.low() <= Published.all(n) && Published.all(n) <= interval.high();
  }

  private static Interval sample(Plan plan, int units, long seed) {
    UniformRandomProvider random = Seeds.stream(seed);
    StratifiedSample sample = new StratifiedSample(new SamplingFrame(plan, random), units, random);
    sample.draw(plan.counter(new CounterSettings(1, false)), units, Cancellation.NEVER);
    return sample.interval().orElse(null);
  }
}
