package nqueens.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class TimeRatiosTest {
  private static final boolean ENDED = true;
  private static final boolean CUT = false;

  @Test
  void cutTaskCountsAsTheFinishedOnesThatWereSlower() {
    TimeRatios ratios = finished(1, 1, 4, 6);
    ratios.add(2, CUT);
    assertThat(ratios.mean()).isCloseTo((1 + 1 + 4 + 6 + 5) / 5.0, within(1e-9));
  }

  @Test
  void cutTaskThatIsTheSlowestCountsAsHalfDone() {
    TimeRatios ratios = finished(1, 1);
    ratios.add(5, CUT);
    assertThat(ratios.mean()).isCloseTo((1 + 1 + 10) / 3.0, within(1e-9));
  }

  @Test
  void anIntervalNeedsEightFinishedTasksAndFewCutOnes() {
    TimeRatios ratios = finished(1, 1, 1, 1, 1, 1, 1);
    assertThat(ratios.interval()).isEmpty();
    ratios.add(1, ENDED);
    ratios.add(0.5, CUT);
    ratios.add(0.5, CUT);
    assertThat(ratios.interval()).isPresent();
    ratios.add(0.5, CUT);
    assertThat(ratios.interval()).isEmpty();
  }

  private static TimeRatios finished(double... values) {
    TimeRatios ratios = new TimeRatios();
    Arrays.stream(values).forEach(ratio -> ratios.add(ratio, ENDED));
    return ratios;
  }
}
