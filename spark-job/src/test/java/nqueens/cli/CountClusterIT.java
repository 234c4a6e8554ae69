package nqueens.cli;

import static nqueens.cli.CountProcessTest.unitsStored;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nqueens.Published;
import nqueens.support.Host;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar under a real {@code spark-submit}, with executors in JVMs of their own. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class CountClusterIT {
  private static final List<String> WAIT_FOR_BOTH =
      List.of("--conf=spark.cores.max=2", "--conf=spark.scheduler.minRegisteredResourcesRatio=1");

  @TempDir static Path folder;
  private static LoopbackCluster cluster;

  @BeforeAll
  static void start() throws Exception {
    cluster = LoopbackCluster.start(folder, 2);
  }

  @AfterEach
  void freeTheCores() throws Exception {
    Launched.await("the executors to end", () -> cluster.executors().isEmpty());
  }

  @AfterAll
  static void stop() {
    cluster.close();
  }

  @Test
  void bareSubmitRunsTheVectorKernelOnExecutorsAndAudits() throws Exception {
    try (Launched count =
        cluster.submit(List.of(), "count", 18, "--unique", "--json", "--checkpoint", "q18")) {
      count.awaitWhileRunning("an executor", () -> !cluster.executors().isEmpty());
      JsonNode json = answer(count.finish(), 18);
      assertThat(json.get("unique").asLong()).isEqualTo(Published.unique(18));
      assertThat(json.get("kernel").textValue()).matches("vector-\\d+");
    }
    Run audit = cluster.submit(List.of(), "audit", "q18", "--units", 20).finish();
    assertThat(audit.out()).contains("20 units, all equal").endsWith("passed\n");
  }

  @Test
  void failedTasksAreRetriedAndCountedOnce() throws Exception {
    Run run =
        cluster
            .submit(Mischief.failures(), "count", 16, "--partitions", 12, "--json", "-v")
            .finish();
    answer(run, 16);
    assertThat(run.err()).contains("Lost task 9.0", "mischief");
  }

  @Test
  void aHostThatMiscalculatesIsNamedAndItsTasksGoElsewhere() throws Exception {
    Path stored = folder.resolve("miscalculated");
    List<String> options = new ArrayList<>(Mischief.miscalculations("worker-1"));
    options.addAll(WAIT_FOR_BOTH);
    Run run =
        cluster
            .submit(options, "count", 16, "--partitions", 12, "--json", "--checkpoint", stored)
            .finish();
    answer(run, 16);
    assertThat(run.err()).contains("host worker-1 miscalculated");
    JsonNode status = Run.queens("status", stored, "--json").json();
    assertThat(status.get("faults").findValuesAsText("host")).containsOnly("worker-1");
    assertThat(status.get("hosts").findValuesAsText("host")).containsExactly("worker-2");

    // It has a free slot, and sound counters now, yet it gets nothing.
    Run second =
        cluster
            .submit(
                WAIT_FOR_BOTH,
                "count",
                16,
                "--double-check",
                "--partitions",
                12,
                "--json",
                "--checkpoint",
                stored)
            .finish();
    assertThat(answer(second, 16).at("/cluster/hosts").findValuesAsText("host"))
        .containsExactly("worker-2");
  }

  @Test
  void anAuditPrefersAnotherHost() throws Exception {
    Path stored = folder.resolve("by-worker-2");
    Run.queens("count", 16, "--checkpoint", stored);
    Tampering.rename(stored, Host.NAME, "worker-2");
    // Spark waits only so long for a preferred executor.
    List<String> patient = new ArrayList<>(WAIT_FOR_BOTH);
    patient.add("--conf=spark.locality.wait=1m");
    Run audit =
        cluster.submit(patient, "audit", stored, "--units", 12, "--partitions", 12).finish();
    assertThat(audit.out()).contains("12 of them on another host");
  }

  @Test
  void withNoSoundHostTheCountEndsAndSaysWhy() throws Exception {
    List<String> options = new ArrayList<>(Mischief.miscalculations("worker-."));
    options.add("--conf=spark.cores.max=1");
    Run run = cluster.submit(options, "count", 16, "--partitions", 2).finish();
    assertThat(run.exitCode()).isEqualTo(4);
    assertThat(run.err()).containsPattern("SELF-CHECK FAILED: host worker-\\d");
  }

  @Test
  void selfTestReachesEveryWorker() throws Exception {
    JsonNode json =
        cluster.submit(WAIT_FOR_BOTH, "selftest", "--seconds", 1, "--json").finish().json();
    assertThat(json.get("passed").booleanValue()).isTrue();
    assertThat(json.get("hosts").findValuesAsText("host")).containsExactly("worker-1", "worker-2");
  }

  @Test
  void speculativeCopiesAreCountedOnce() throws Exception {
    List<String> options = new ArrayList<>(Mischief.straggler());
    options.addAll(
        List.of("--conf=spark.speculation=true", "--conf=spark.speculation.quantile=0.5"));
    Run run = cluster.submit(options, "count", 16, "--partitions", 12, "--json", "-v").finish();
    answer(run, 16);
    assertThat(run.err()).contains("Finished task 0.1");
  }

  @Test
  void driverKilledTwiceResumes() throws Exception {
    Path stored = folder.resolve("killed-driver");
    for (int kill = 0; kill < 2; kill++) {
      long before = unitsStored(stored);
      try (Launched count = longCount(List.of(), stored)) {
        count.awaitWhileRunning("a record", () -> unitsStored(stored) > before);
      }
    }
    long survived = unitsStored(stored);
    JsonNode json = answer(longCount(List.of(), stored).finish(), 19);
    assertThat(json.get("unitsResumed").longValue())
        .isEqualTo(survived)
        .isLessThan(json.get("unitsTotal").longValue());
  }

  @Test
  void clusterDeployModeAnswersThroughOutput() throws Exception {
    Path answer = folder.resolve("answer");
    List<String> options =
        List.of("--deploy-mode=cluster", "--conf=spark.standalone.submit.waitAppCompletion=true");
    Object[] words = {
      "count", 16, "--output", "file:" + answer, "--checkpoint", "file:" + folder.resolve("q16")
    };
    assertThat(cluster.submit(options, words).finish().exitCode()).isZero();
    assertThat(Files.readString(answer)).isEqualTo(Published.all(16) + "\n");
  }

  @Test
  void aSupervisedDriverWithBadInputIsNotRestarted() throws Exception {
    List<String> options =
        List.of(
            "--deploy-mode=cluster",
            "--supervise",
            "--conf=spark.standalone.submit.waitAppCompletion=true");
    Run run = cluster.submit(options, "count", 99).finish();
    assertThat(run.err()).contains("is FINISHED");
    assertThat(cluster.driverLogs()).containsOnlyOnce("--supervise would repeat this failure");
  }

  @Test
  void withNoExecutorItSaysSoAndCtrlCTellsHowToResume() throws Exception {
    try (Launched count =
        cluster.submit(List.of("--executor-memory", "64g"), "count", 20, "--checkpoint", "waits")) {
      count.awaitWhileRunning(
          "a notice", () -> count.err().contains("No executor has been granted"));
      count.interrupt();
      Run run = count.finish();
      assertThat(run.exitCode()).isEqualTo(130);
      assertThat(run.err())
          .doesNotContain("INFO")
          .contains("To resume: spark-submit --master " + cluster.url())
          .contains("queens.jar count 20 --checkpoint waits\n");
    }
  }

  @Test
  void executorThatSharesTooLittleHeapIsRefused() throws Exception {
    List<String> options = List.of("--master", "local-cluster[1,48,1024]");
    Run run = LoopbackCluster.sparkSubmit(folder, options, "count", 28).finish();
    assertThat(run.exitCode()).isEqualTo(4);
    assertThat(run.err()).containsPattern("48 tasks. Use --executor-memory \\d+m");
  }

  @Test
  @Order(Integer.MAX_VALUE)
  void killedExecutorAndKilledWorkerChangeNothing() throws Exception {
    Path stored = folder.resolve("killed-executor");
    Path marks = Files.createDirectory(folder.resolve("stalled"));
    try (Launched count = longCount(Mischief.stalls(marks), stored, "-v")) {
      count.awaitWhileRunning(
          "both executors",
          () -> count.err().matches("(?s)(?=.*\\(executor 0\\)).*\\(executor 1\\).*"));
      // Spark reports no ExecutorLostFailure for a task that it was still launching.
      count.awaitWhileRunning("a running task on each", () -> marks.toFile().list().length == 2);
      cluster.executors().get(1).destroyForcibly();
      count.awaitWhileRunning("the loss", () -> count.err().contains("Lost executor"));
      cluster.killWorker();
      Run run = count.finish();
      answer(run, 19);
      assertThat(run.err()).contains("ExecutorLostFailure", "(executor 2)");
    }
  }

  /** The scalar kernel leaves time to do harm. */
  private static Launched longCount(List<String> sparkOptions, Path stored, Object... more)
      throws Exception {
    List<Object> words = new ArrayList<>(List.of("count", 19, "--kernel", "scalar", "--json"));
    words.addAll(List.of("--partitions", 200, "--checkpoint", stored));
    words.addAll(List.of(more));
    return cluster.submit(sparkOptions, words.toArray());
  }

  private static JsonNode answer(Run run, int n) {
    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(run.json().get("count").asLong()).isEqualTo(Published.all(n));
    return run.json();
  }
}
