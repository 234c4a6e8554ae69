package nqueens.count;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DeadlineGuardTest {
  @Test
  void aSlowMachineStopsSooner() {
    DeadlineGuard guard = new DeadlineGuard(100_000);
    assertThat(guard.allows(60, 0)).isTrue();
    assertThat(guard.allows(60, 20_000)).isFalse();

    guard.add(9, 39_000);
    assertThat(guard.allows(16, 0)).isTrue();
    assertThat(guard.allows(17, 0)).isFalse();
  }
}
