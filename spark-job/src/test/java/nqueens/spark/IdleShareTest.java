package nqueens.spark;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IdleShareTest {
  @Test
  void spareCoresCutTheIdleShareOfALargeCluster() {
    SimulatedCluster cluster = new SimulatedCluster(28, 10_240);
    double alone = cluster.idleShares(1, 2).getAverage();
    assertThat(cluster.idleShares(64, 2).getAverage()).isBetween(0.0, alone / 3);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 4096, 100_000})
  void aBatchIsSubmittedWhileEverySlotStillHasATaskWaiting(int slots) {
    assertThat(SparkRunner.needsBatch(2 * slots, slots)).isTrue();
    assertThat(SparkRunner.needsBatch(2 * slots + SparkRunner.BATCH, slots)).isFalse();
  }
}
