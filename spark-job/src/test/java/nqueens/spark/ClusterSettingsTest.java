package nqueens.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import nqueens.board.Board;
import nqueens.count.Blocks;
import nqueens.count.Count;
import nqueens.count.Report;
import nqueens.count.Tally;
import nqueens.count.Work;
import nqueens.plan.Target;
import org.apache.spark.SparkConf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClusterSettingsTest {
  @ParameterizedTest
  @CsvSource({"8, 1, 8", "8, 3, 2", "8, 0.5, 16", "4, 1.5, 2", "3, 0.1, 30", "1, 2, 1"})
  void slotsFollowTheCoresOfATask(int cores, String perTask, int slots) {
    SparkConf conf = new SparkConf(false).set("spark.task.cpus", perTask);
    assertThat(Slots.onCores(cores, conf)).isEqualTo(slots);
  }

  @ParameterizedTest
  @CsvSource({
    "2.4.8, true",
    "3.4.4, true",
    "3.5.2-amzn-1, false",
    "3.10.0, false",
    "4.0.0, false",
    "own, false"
  })
  void releasesAreComparedByNumber(String name, boolean old) {
    assertThat(new SparkRelease(name).isBefore(3, 5)).isEqualTo(old);
  }

  @Test
  void aClusterKeepsItsWebPageAndForgetsOldFailures() {
    SparkConf conf = SessionConf.create(new Master("yarn"), "queens count 8", true);
    assertThat(conf.contains("spark.ui.enabled")).isFalse();
    assertThat(conf.get("spark.executor.failuresValidityInterval")).isEqualTo("10m");
  }

  @Test
  void theSitesOwnSettingsStay() {
    Map<String, String> own =
        Map.of(
            "spark.executor.failuresValidityInterval", "1h",
            "spark.kubernetes.executor.podTemplateFile", "own.yaml");
    SparkConf conf = new SparkConf(false);
    own.forEach(conf::set);
    SessionConf.tuneForCluster(conf);
    Kubernetes.nameHostsByNode(conf);
    own.forEach((key, value) -> assertThat(conf.get(key)).isEqualTo(value));
  }

  @Test
  void usageWeighsHostsByPredictedWork() {
    Count count = Count.of(Board.plain(20));
    Blocks blocks = new Blocks(count.main());
    UsageMeter meter = new UsageMeter(Work.all(count));
    meter.add(new Report(Target.ALL, List.of(new Tally(0, 1, 1_000_000)), "k", "", "quick", "0"));
    meter.add(new Report(Target.ALL, List.of(new Tally(1, 1, 3_000_000)), "k", "", "slow", "1"));
    meter.held(2, 4);

    double both = blocks.cost(0) + blocks.cost(1);
    assertThat(meter.usage(5))
        .isEqualTo(
            new ClusterUsage(
                List.of(
                    new ClusterUsage.HostUsage("quick", blocks.cost(0) / both, blocks.cost(0), 1),
                    new ClusterUsage.HostUsage(
                        "slow", blocks.cost(1) / both, blocks.cost(1) / 3, 3)),
                2,
                5,
                0.5));
  }
}
