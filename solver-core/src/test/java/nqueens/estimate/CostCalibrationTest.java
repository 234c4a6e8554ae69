package nqueens.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import nqueens.search.Cancellation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CostCalibrationTest {
  private static final int UNITS = 5000;
  private static final int TRIALS = 500;
  private static final double AMPLE_SECONDS = 1e6;

  /** Ways for a model to be wrong: one kind of unit by a factor, and every unit by noise. */
  enum Errors {
    SMALL_NOISE(unit -> false, 1, 0.1),
    SKEWED_NOISE(unit -> false, 1, 0.7),
    VERY_SKEWED_NOISE(unit -> false, 1, 1),
    LARGE_SLOW_KIND(unit -> unit < 0.4 * UNITS, 4, 0.3),
    LARGE_QUICK_KIND(unit -> unit < 0.4 * UNITS, 0.2, 0.3),
    RARE_SLOW_KIND(unit -> unit < 0.05 * UNITS, 5, 0.1),
    SCATTERED_SLOW_KIND(unit -> unit % 10 == 0, 5, 0.1);

    private final IntPredicate secondKind;

    private final double factor;
    private final double sigma;

    Errors(IntPredicate secondKind, double factor, double sigma) {
      this.secondKind = secondKind;
      this.factor = factor;
      this.sigma = sigma;
    }

    /** Units are predicted to take from half a second to three minutes. */
    SimulatedPlan plan() {
      Random random = new Random(1);
      return new SimulatedPlan(
          UNITS,
          unit -> 0.5 * Math.pow(360, random.nextDouble()),
          unit -> (secondKind.test(unit) ? factor : 1) * Math.exp(sigma * random.nextGaussian()),
          0);
    }
  }

  @ParameterizedTest
  @EnumSource
  void intervalsHoldTheRatioNineteenTimesInTwenty(Errors errors) {
    SimulatedPlan plan = errors.plan();
    for (int tasks : new int[] {12, 30, 100}) {
      List<Interval> intervals =
          trials(plan, secondsFor(tasks, plan)).stream()
              .flatMap(calibration -> calibration.interval().stream())
              .toList();
      double truth = plan.trueRatio();
      long hits = intervals.stream().filter(i -> i.low() <= truth && truth <= i.high()).count();
      assertThat(intervals).hasSizeGreaterThan(TRIALS / 2);
      assertThat((double) hits / intervals.size()).as("of %d tasks", tasks).isGreaterThan(0.925);
    }
  }

  @ParameterizedTest
  @EnumSource
  void theDeadlineDoesNotMakeTheRatioLow(Errors errors) {
    SimulatedPlan plan = errors.plan();
    // Slow tasks leave time for fewer others, so a small sample errs on the high side.
    assertThat(meanRatio(plan, 12) / plan.trueRatio()).isBetween(0.98, 1.25);
    assertThat(meanRatio(plan, 30) / plan.trueRatio()).isBetween(0.98, 1.06);
  }

  @ParameterizedTest
  @EnumSource
  void theTimeAskedForMostlyGivesAnInterval(Errors errors) {
    SimulatedPlan plan = errors.plan();
    TaskFrame tasks = plan.tasksOf(1);
    Random random = new Random(3);
    long intervals =
        trials(plan, secondsFor(4, plan)).stream()
            .map(tooShort -> measure(plan, tasks, random.nextDouble(), tooShort.secondsNeeded(1)))
            .filter(second -> second.interval().isPresent())
            .count();
    assertThat(intervals).isGreaterThan(TRIALS * 8 / 10);
  }

  @Test
  void ampleTimeGivesANarrowInterval() {
    SimulatedPlan plan = new SimulatedPlan(UNITS, unit -> 1, unit -> 3, 0);
    CostCalibration calibration = measure(plan, plan.tasksOf(1), 0.5, AMPLE_SECONDS);
    Interval interval = calibration.interval().orElseThrow();
    assertThat(calibration.finished()).isEqualTo(400);
    assertThat(interval.value()).isCloseTo(3, withinPercentage(0.01));
    assertThat(interval.high() / interval.low()).isBetween(1.001, 1.03);
  }

  @Test
  void tasksWeighAsTheirCostDoes() {
    // The model is wrong only for a hundredth of the units, which make up half of the cost.
    SimulatedPlan plan =
        new SimulatedPlan(UNITS, unit -> unit < 50 ? 99 : 1, unit -> unit < 50 ? 9 : 1, 0);
    assertThat(measure(plan, plan.tasksOf(1), 0.3, AMPLE_SECONDS).ratio())
        .isCloseTo(5, withinPercentage(2));
  }

  @Test
  void everyTaskPaysForColdCachesOnce() {
    SimulatedPlan plan = new SimulatedPlan(UNITS, unit -> 1, unit -> 1, 5);
    assertThat(measure(plan, plan.tasksOf(10), 0.5, AMPLE_SECONDS).ratio())
        .isCloseTo(1.5, withinPercentage(0.01));
  }

  @Test
  void tasksTooLongForTheTimeAreTimedInPartAndGiveNoInterval() {
    SimulatedPlan plan = new SimulatedPlan(UNITS, unit -> 0.1, unit -> 0.25, 0);
    CostCalibration calibration = plan.calibration(plan.tasksOf(300), 0.5);
    assertThat(calibration.fitTo(0.01)).isFalse();
    assertThat(calibration.fitTo(10)).isTrue();
    calibration.measure(10, Cancellation.NEVER);
    assertThat(calibration.finished()).isGreaterThan(TimeRatios.MIN_TASKS);
    assertThat(calibration.ratio()).isCloseTo(0.25, withinPercentage(0.01));
    assertThat(calibration.interval()).isEmpty();
  }

  @Test
  void warmingUpKeepsToItsTimeAndIsNotMeasured() {
    SimulatedPlan plan = new SimulatedPlan(UNITS, unit -> 1, unit -> 1, 0);
    CostCalibration calibration = plan.calibration(plan.tasksOf(30), 0.5);
    calibration.warmUp(8, Cancellation.NEVER);
    assertThat(plan.elapsedSeconds()).isCloseTo(8, withinPercentage(3));
    assertThat(calibration.finished()).isZero();
  }

  @Test
  void withNoTaskEndedThePredictionStandsButTheAdviceLearns() {
    SimulatedPlan plan = new SimulatedPlan(UNITS, unit -> 1, unit -> 20, 0);
    TaskFrame tasks = plan.tasksOf(1);
    CostCalibration calibration = measure(plan, tasks, 0.5, 10);
    assertThat(plan.elapsedSeconds()).isCloseTo(10, withinPercentage(1));
    assertThat(calibration.ratio()).isOne();
    assertThat(calibration.interval()).isEmpty();
    assertThat(measure(plan, tasks, 0.5, calibration.secondsNeeded(1)).interval()).isPresent();
  }

  private static double meanRatio(SimulatedPlan plan, int tasks) {
    return trials(plan, secondsFor(tasks, plan)).stream()
        .mapToDouble(CostCalibration::ratio)
        .average()
        .orElseThrow();
  }

  private static double secondsFor(int tasks, SimulatedPlan plan) {
    return tasks * plan.tasksOf(1).meanCost() * plan.trueRatio();
  }

  private static List<CostCalibration> trials(SimulatedPlan plan, double seconds) {
    TaskFrame tasks = plan.tasksOf(1);
    DoubleStream positions = new Random(2).doubles(TRIALS);
    return positions.mapToObj(position -> measure(plan, tasks, position, seconds)).toList();
  }

  private static CostCalibration measure(
      SimulatedPlan plan, TaskFrame tasks, double position, double seconds) {
    CostCalibration calibration = plan.calibration(tasks, position);
    calibration.measure(seconds, Cancellation.NEVER);
    return calibration;
  }
}
