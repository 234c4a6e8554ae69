package nqueens.parity;

import static org.assertj.core.api.Assertions.assertThat;

import nqueens.plan.PlanId;
import nqueens.plan.Target;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * Checkpoints store units by number, so these pins never change. If one fails, undo the change and
 * make it in a new version of the plan.
 */
class ParityPinTest {
  @ParameterizedTest(name = "{0} {1}")
  @CsvFileSource(resources = "/pins/parity-v1.csv")
  void unitsOfVersion1KeepTheirMeaning(PinnedBoards kind, int n, String pin) {
    assertThat(Pin.of(plan(kind, n, 1))).isEqualTo(pin);
  }

  @ParameterizedTest(name = "{0} {1}")
  @CsvFileSource(resources = "/pins/parity-v2.csv")
  void unitsOfVersion2KeepTheirMeaning(PinnedBoards kind, int n, String pin) {
    assertThat(Pin.of(plan(kind, n, 2))).isEqualTo(pin);
  }

  @ParameterizedTest(name = "{0} {1}")
  @CsvFileSource(resources = "/pins/parity-v3.csv")
  void unitsOfVersion3KeepTheirMeaning(PinnedBoards kind, int n, String pin) {
    assertThat(Pin.of(plan(kind, n, 3))).isEqualTo(pin);
  }

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "/pins/parity-double-check-v2.csv")
  void unitsOfTheSecondPlanKeepTheirMeaning(int n, String pin) {
    assertThat(Pin.of(PlainPlans.second(n))).isEqualTo(pin);
  }

  private static ParityPlan plan(PinnedBoards kind, int n, int version) {
    PlanId id = new PlanId("parity", version, Target.ALL, kind.board(n), 0);
    return kind == PinnedBoards.PLAIN
        ? PlainPlans.of(version, n)
        : (ParityPlan) ParityEngine.restore(id);
  }
}
