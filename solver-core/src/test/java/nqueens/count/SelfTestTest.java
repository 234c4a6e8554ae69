package nqueens.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import nqueens.support.SelfCheckException;
import org.junit.jupiter.api.Test;

class SelfTestTest {
  private static final SelfTest ONE_ROUND = new SelfTest(Duration.ZERO, false);

  @Test
  void itNeedsAThread() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ONE_ROUND.run(0, Cancellation.NEVER))
        .withMessage("threads must be at least 1, not 0");
  }

  @Test
  void aWrongValueFailsAndIsNamed() {
    SlotResult result =
        ONE_ROUND.runHere(unit -> giving(() -> unit.value() + 1), Cancellation.NEVER);
    assertThat(result.passed()).isFalse();
    assertThat(result.speed()).isZero();
    assertThat(result.failure()).contains("balanced-14-and-14 came out as");
  }

  @Test
  void aFailedSelfCheckFailsIt() {
    UnitCounter failing =
        giving(
            () -> {
              throw new SelfCheckException("two cells differ");
            });
    assertThat(ONE_ROUND.runHere(unit -> failing, Cancellation.NEVER).failure())
        .endsWith("two cells differ");
  }

  private static UnitCounter giving(LongSupplier value) {
    return new UnitCounter() {
      @Override
      public long count(long unit, Cancellation cancellation, DoubleConsumer progress) {
        return value.getAsLong();
      }

      @Override
      public String kernel() {
        return "mock";
      }
    };
  }
}
