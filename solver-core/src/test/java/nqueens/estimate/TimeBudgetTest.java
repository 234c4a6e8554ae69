package nqueens.estimate;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TimeBudgetTest {
  private final TimeBudget budget = new TimeBudget(20, 100);

  @Test
  void valuesGetOnlyWhatTimingCanSpare() {
    assertThat(budget.forValues(110)).isZero();
    assertThat(budget.forValues(130)).isEqualTo(30);
    assertThat(budget.forValues(1000)).isEqualTo(600);
  }

  @Test
  void theTotalAdvisedLeavesTheTimingItsSeconds() {
    // The machine has proved slower than the model, by which the values still take their share.
    double total = budget.totalFor(300, 0);
    assertThat(total - budget.forValues(total)).isBetween(300.0, 330.0);
    assertThat(budget.totalFor(1, 15)).isEqualTo(15);
  }
}
