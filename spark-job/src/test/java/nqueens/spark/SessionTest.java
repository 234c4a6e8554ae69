package nqueens.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.List;
import nqueens.search.Cancellation;
import org.apache.spark.api.java.JavaRDD;
import org.junit.jupiter.api.Test;

class SessionTest {
  @Test
  void jobReturnsEachPartitionAndStopsWhenAsked() {
    Logging.quiet();
    try (Session session =
        Session.start("local[2]", "test", false, note -> {}, Cancellation.NEVER)) {
      JavaRDD<Integer> numbers = session.context().parallelize(List.of(1, 2, 3), 3);
      assertThat(session.collect(numbers.map(n -> n * n))).containsExactly(1, 4, 9);

      JavaRDD<Integer> endless = numbers.map(SessionTest::endlessUnlessFirst);
      session.run(endless, (partition, elements) -> false);
      // Both threads are free again only if the endless tasks were told to stop.
      assertThat(session.collect(numbers)).containsExactly(1, 2, 3);

      assertThatThrownBy(() -> session.collect(numbers.map(n -> n / (n - 2))))
          .isInstanceOf(ClusterException.class)
          .hasMessage("The Spark job failed: java.lang.ArithmeticException: / by zero");
    }
  }

  private static int endlessUnlessFirst(int n) throws InterruptedException {
    while (n > 1) {
      Session.taskCancellation().check();
      Thread.sleep(10);
    }
    return n;
  }

  @Test
  void masterThatDoesNotListenIsReported() throws IOException {
    // Bound but not listening, so the port is ours and refuses connections.
    try (Socket closed = new Socket()) {
      closed.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      String master = "spark://127.0.0.1:" + closed.getLocalPort();
      assertThatThrownBy(() -> Session.start(master, "test", false, note -> {}, Cancellation.NEVER))
          .isInstanceOf(ClusterException.class)
          .hasMessageContaining("Cannot reach the Spark master " + master);
    }
  }
}
