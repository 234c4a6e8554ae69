package nqueens.spark;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class IdleShareTest {
  @Test
  void theMoreCoresCanHelpEachOtherTheLessAClusterStandsIdle() {
    SimulatedCluster cluster = new SimulatedCluster(26, 10_240);
    double alone = cluster.idleShares(1, 1).getAverage();
    double inFours = cluster.idleShares(4, 1).getAverage();
    assertThat(inFours).isLessThan(alone);
    assertThat(cluster.idleShares(64, 1).getAverage()).isPositive().isLessThan(inFours);
  }
}
