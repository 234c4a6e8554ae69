package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nqueens.checkpoint.Folder;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One seed gives one result on a standalone cluster, whatever is killed on the way. */
class IslandsIT {
  private static final String RUN =
      "600 --method ga --islands 4 --seed 11 --epoch-length 10 --generations 400";

  @TempDir static Path folder;
  private static LoopbackCluster cluster;
  private static IslandTrace inOneJvm;

  @BeforeAll
  static void start() throws Exception {
    inOneJvm = IslandTrace.run(folder, RUN);
    cluster = LoopbackCluster.start(folder, 2);
  }

  @AfterEach
  void awaitFreeCores() throws Exception {
    Launched.await("the executors to end", () -> cluster.executors().isEmpty());
  }

  @AfterAll
  static void stop() {
    cluster.close();
  }

  @Test
  void islandsAreSpreadOverTheExecutors() throws Exception {
    Path history = folder.resolve("spread.csv");

    Run run = submit(history).finish();

    assertThat(IslandTrace.of(run, history)).isEqualTo(inOneJvm);
    List<JsonNode> executors = run.json().at("/islands/executors").valueStream().toList();
    JsonNode first = executors.get(0);
    JsonNode last = executors.get(3);
    assertThat(first).isNotEqualTo(last);
    assertThat(executors).containsExactly(first, first, last, last);
    assertThat(run.err()).contains("Islands: 4 on 2 executors at 2 hosts.\n");
  }

  @Test
  void islandsOfAKilledExecutorAreReplayed() throws Exception {
    Path history = folder.resolve("executor.csv");
    try (Launched driver = submit(history, "--snapshot-every", 15)) {
      driver.awaitWhileRunning(
          "an epoch between snapshots",
          () -> Files.exists(history) && Files.readAllLines(history).size() > 21);
      cluster.executors().get(0).destroyForcibly();

      Run run = driver.finish();

      assertThat(IslandTrace.of(run, history)).isEqualTo(inOneJvm);
      assertThat(run.err().lines().filter(line -> line.startsWith("Islands: ")))
          .as("the islands moved")
          .hasSizeGreaterThan(1);
    }
  }

  @Test
  void killedDriverResumesFromItsCheckpoint() throws Exception {
    Path history = folder.resolve("driver.csv");
    Path checkpoint = folder.resolve("checkpoint");
    try (Launched driver = submit(history, "--checkpoint", checkpoint, "--snapshot-every", 5)) {
      driver.awaitWhileRunning(
          "the snapshot of epoch 10",
          () -> Folder.at(checkpoint.toString()).list().toString().contains("-0000000010-"));
    }
    awaitFreeCores();

    Run resumed = submit(history, "--checkpoint", checkpoint).finish();

    assertThat(IslandTrace.of(resumed, history)).isEqualTo(inOneJvm);
    assertThat(resumed.json().at("/islands/epochsResumed").asInt()).isBetween(5, 35);
  }

  private static Launched submit(Path history, Object... more) throws IOException {
    return cluster.submit(List.of(), IslandTrace.arguments(RUN, history, more));
  }
}
