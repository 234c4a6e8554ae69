package nqueens.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class TimeRatiosTest {
  @Test
  void cutTaskCountsAsTheFinishedOnesThatWereSlower() {
    TimeRatios ratios = finished(1, 1, 4, 6);
    ratios.addCut(2);
    assertThat(ratios.mean()).isCloseTo((1 + 1 + 4 + 6 + 5) / 5.0, within(1e-9));
  }

  @Test
  void cutTaskThatIsTheSlowestCountsAsHalfDone() {
    TimeRatios ratios = finished(1, 1);
    ratios.addCut(5);
    assertThat(ratios.mean()).isCloseTo((1 + 1 + 10) / 3.0, within(1e-9));
  }

  @Test
  void anIntervalNeedsEightFinishedTasksAndFewCutOnes() {
    TimeRatios ratios = finished(1, 1, 1, 1, 1, 1, 1);
    assertThat(ratios.interval()).isEmpty();
    ratios.addFinished(1);
    ratios.addCut(0.5);
    ratios.addCut(0.5);
    assertThat(ratios.interval()).isPresent();
    ratios.addCut(0.5);
    assertThat(ratios.interval()).isEmpty();
  }

  private static TimeRatios finished(double... values) {
    TimeRatios ratios = new TimeRatios();
    Arrays.stream(values).forEach(ratios::addFinished);
    return ratios;
  }
}
