package nqueens.parity;

import static org.assertj.core.api.Assertions.assertThat;

import nqueens.search.Cancellation;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** It needs no Spark, but is too slow for a unit test. Those check the counter's values. */
class KnownUnitsIT {
  @ParameterizedTest
  @EnumSource
  void theValuesOfTheSelfTestAreTheAuditors(KnownUnit unit) {
    assertThat(unit.auditor().count(0, Cancellation.NEVER)).isPositive().isEqualTo(unit.value());
  }
}
