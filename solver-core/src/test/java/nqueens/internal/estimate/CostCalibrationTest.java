package nqueens.internal.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import nqueens.board.Board;
import nqueens.count.Count;
import nqueens.count.StandInPlan;
import nqueens.plan.CounterSettings;
import nqueens.plan.Plan;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import nqueens.search.Seeds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The clock is simulated, and a counter moves it by what each unit is said to take. */
class CostCalibrationTest {
  private static final Plan PLAN = Count.of(Board.plain(22)).main();
  private static final double AMPLE_SECONDS = 1e6;

  private final List<Long> counted = new ArrayList<>();
  private long nanos;

  @Test
  void machineThatIsThreeTimesAsSlowGivesThree() {
    CostCalibration calibration = measure(AMPLE_SECONDS, 0.5, unit -> 3 * cost(unit));
    assertThat(calibration.runs()).isEqualTo(400);
    assertThat(calibration.ratio()).isCloseTo(3, withinPercentage(0.01));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.3, 0.99})
  void unitsWeighAsTheirCostDoes(double position) {
    // The model is wrong only for the costly units, which are few but make up much of the time.
    double threshold = 2 * PLAN.cost(0, PLAN.size()) / PLAN.size();
    LongToDoubleFunction seconds = unit -> cost(unit) * (cost(unit) > threshold ? 10 : 1);
    double truth =
        LongStream.range(0, PLAN.size()).mapToDouble(seconds).sum() / PLAN.cost(0, PLAN.size());
    double unweighted =
        LongStream.range(0, PLAN.size())
            .mapToDouble(unit -> seconds.applyAsDouble(unit) / cost(unit))
            .average()
            .orElseThrow();

    assertThat(truth).isGreaterThan(1.25 * unweighted);
    assertThat(measure(AMPLE_SECONDS, position, seconds).ratio())
        .isCloseTo(truth, withinPercentage(10));
  }

  @Test
  void coldCachesAreNotTimed() {
    LongToDoubleFunction seconds =
        unit -> {
          boolean warm =
              unit == 0 || (!counted.isEmpty() && counted.get(counted.size() - 1) == unit - 1);
          return cost(unit) * (warm ? 1 : 50);
        };
    assertThat(measure(AMPLE_SECONDS, 0.5, seconds).ratio()).isCloseTo(1, withinPercentage(0.01));
  }

  @Test
  void withNoTimeForATypicalUnitThePredictionStands() {
    CostCalibration calibration = measure(1e-6, 0.5, unit -> 3 * cost(unit));
    assertThat(counted).isEmpty();
    assertThat(calibration.runs()).isZero();
    assertThat(calibration.ratio()).isOne();
  }

  @Test
  void runThatIsCutShortIsLeftOut() {
    CostCalibration calibration = calibration(AMPLE_SECONDS, 0.5);
    Cancellation duringTheThirdRun =
        () -> {
          boolean stop = calibration.runs() == 2;
          nanos += stop ? 1_000_000_000_000L : 0;
          return stop;
        };
    assertThatThrownBy(
            () -> calibration.measure(counter(unit -> 2 * cost(unit)), duringTheThirdRun))
        .isInstanceOf(CancellationException.class);
    assertThat(calibration.runs()).isEqualTo(2);
    assertThat(calibration.ratio()).isCloseTo(2, withinPercentage(0.01));
  }

  private CostCalibration measure(
      double seconds, double position, LongToDoubleFunction unitSeconds) {
    CostCalibration calibration = calibration(seconds, position);
    calibration.measure(counter(unitSeconds), Cancellation.NEVER);
    return calibration;
  }

  private CostCalibration calibration(double seconds, double position) {
    return new CostCalibration(
        new SamplingFrame(PLAN, Seeds.stream(1)), seconds, position, () -> nanos);
  }

  private UnitCounter counter(LongToDoubleFunction unitSeconds) {
    LongUnaryOperator advanceClock =
        unit -> {
          nanos += Math.round(1e9 * unitSeconds.applyAsDouble(unit));
          counted.add(unit);
          return 0;
        };
    return new StandInPlan(PLAN, advanceClock).counter(new CounterSettings(1, false));
  }

  private static double cost(long unit) {
    return PLAN.cost(unit, unit + 1);
  }
}
