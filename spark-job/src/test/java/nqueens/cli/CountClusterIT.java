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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The packaged jar under a real {@code spark-submit}, with executors in JVMs of their own. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class CountClusterIT {
  private static final List<String> WAIT_FOR_BOTH =
      List.of("--conf=spark.cores.max=2", "--conf=spark.scheduler.minRegisteredResourcesRatio=1");
  private static final List<String> ONE_EXECUTOR = List.of("--conf=spark.cores.max=1");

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
        cluster.submitBare("count", 18, "--unique", "--json", "--checkpoint", "q18")) {
      count.awaitWhileRunning("an executor", () -> !cluster.executors().isEmpty());
      JsonNode json = answer(count.finish(), 18);
      assertThat(json.get("unique").asLong()).isEqualTo(Published.unique(18));
      assertThat(json.get("kernel").textValue()).matches("vector-\\d+");
    }
    Run audit = cluster.submit(ONE_EXECUTOR, "audit", "q18", "--units", 20).finish();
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
    options.addAll(ONE_EXECUTOR);
    Run run = cluster.submit(options, "count", 16, "--partitions", 2).finish();
    assertThat(run.exitCode()).isEqualTo(4);
    assertThat(run.err()).containsPattern("SELF-CHECK FAILED: host worker-\\d");
  }

  @Test
  void selfTestReachesEveryWorker() throws Exception {
    // One round is long enough to repay the optimising compiler.
    List<String> options = new ArrayList<>(WAIT_FOR_BOTH);
    options.add("--conf=spark.executor.extraJavaOptions=");
    JsonNode json = cluster.submit(options, "selftest", "--seconds", 1, "--json").finish().json();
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
  void aCopyThatComesTooLateLeavesItsOriginalAlone() throws Exception {
    List<String> options = new ArrayList<>(Mischief.lateCopy(folder.resolve("copied")));
    options.addAll(WAIT_FOR_BOTH);
    options.addAll(
        List.of("--conf=spark.speculation=true", "--conf=spark.speculation.quantile=0.5"));
    answer(
        cluster
            .submit(options, "count", 16, "--partitions", 4, "--json", "--timeout", "1h")
            .finish(),
        16);
  }

  @Test
  void aTimeoutWithNoExecutorSaysSo() throws Exception {
    Run run =
        cluster
            .submit(List.of("--executor-memory", "64g"), "count", 16, "--json", "--timeout", 1)
            .finish();
    assertThat(run.exitCode()).isEqualTo(3);
    assertThat(run.err()).contains("No executor was granted").doesNotContain("longer --timeout");
    assertThat(run.json().get("countingSeconds").asDouble())
        .isLessThan(run.json().get("seconds").asDouble());
  }

  @Test
  void driverKilledTwiceResumes() throws Exception {
    Path stored = folder.resolve("killed-driver");
    for (int kill = 0; kill < 2; kill++) {
      long before = unitsStored(stored);
      List<String> options =
          new ArrayList<>(Mischief.stalls(Files.createTempDirectory(folder, "stalled")));
      options.addAll(ONE_EXECUTOR);
      try (Launched count = storedCount(options, stored)) {
        count.awaitWhileRunning("a record", () -> unitsStored(stored) > before);
      }
    }
    long survived = unitsStored(stored);
    JsonNode json = answer(storedCount(ONE_EXECUTOR, stored).finish(), 16);
    assertThat(json.get("unitsResumed").longValue())
        .isEqualTo(survived)
        .isLessThan(json.get("unitsTotal").longValue());
  }

  @Test
  void clusterDeployModeAnswersThroughOutput() throws Exception {
    Path answer = folder.resolve("answer");
    Object[] words = {
      "count", 16, "--output", "file:" + answer, "--checkpoint", "file:" + folder.resolve("q16")
    };
    assertThat(cluster.submit(clusterMode(false), words).finish().exitCode()).isZero();
    assertThat(Files.readString(answer)).isEqualTo(Published.all(16) + "\n");
  }

  @Test
  void aSupervisedDriverWithBadInputIsNotRestarted() throws Exception {
    Run run = cluster.submit(clusterMode(true), "count", 99).finish();
    assertThat(run.err()).contains("is FINISHED");
    assertThat(cluster.lastDriverLog()).containsOnlyOnce("--supervise would repeat this failure");
  }

  @ParameterizedTest
  @CsvSource({"false, FAILED, 0", "true, FINISHED, 1"})
  void aFailedAuditFailsItsDriverUnlessThatWouldBeRestarted(
      boolean supervised, String state, int notes, @TempDir Path own) throws Exception {
    Path stored = own.resolve("q8");
    Path findings = own.resolve("findings");
    Run.queens("count", 8, "--checkpoint", stored);
    Tampering.alter(stored, 1, true);
    Object[] words = {
      "audit", "file:" + stored, "--all", "--master", "none", "--output", "file:" + findings
    };
    assertThat(cluster.submit(clusterMode(supervised), words).finish().err())
        .contains("is " + state);
    assertThat(cluster.lastDriverLog().lines())
        .filteredOn(line -> line.contains("Ending with exit code 0"))
        .hasSize(notes);
    assertThat(findings).content().endsWith("FAILED\n");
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
    List<String> options = new ArrayList<>(LoopbackCluster.QUICK_START);
    options.add("--master=local-cluster[1,48,1024]");
    Run run = LoopbackCluster.sparkSubmit(folder, options, "count", 28).finish();
    assertThat(run.exitCode()).isEqualTo(4);
    assertThat(run.err()).containsPattern("48 tasks. Use --executor-memory \\d+m");
  }

  @Test
  @Order(Integer.MAX_VALUE)
  void killedExecutorAndKilledWorkerChangeNothing() throws Exception {
    Path stored = folder.resolve("killed-executor");
    Path marks = Files.createDirectory(folder.resolve("stalled"));
    try (Launched count = storedCount(Mischief.stalls(marks), stored, "-v")) {
      count.awaitWhileRunning(
          "both executors",
          () -> count.err().matches("(?s)(?=.*\\(executor 0\\)).*\\(executor 1\\).*"));
      // Spark reports no ExecutorLostFailure for a task that it was still launching.
      count.awaitWhileRunning("a running task on each", () -> marks.toFile().list().length == 2);
      cluster.executors().get(1).destroyForcibly();
      count.awaitWhileRunning("the loss", () -> count.err().contains("Lost executor"));
      cluster.killWorker();
      Run run = count.finish();
      answer(run, 16);
      assertThat(run.err()).contains("ExecutorLostFailure", "(executor 2)");
    }
  }

  private static List<String> clusterMode(boolean supervised) {
    List<String> options = new ArrayList<>(supervised ? List.of("--supervise") : List.of());
    options.add("--deploy-mode=cluster");
    options.add("--conf=spark.standalone.submit.waitAppCompletion=true");
    return options;
  }

  private static Launched storedCount(List<String> sparkOptions, Path stored, Object... more)
      throws Exception {
    List<Object> words = new ArrayList<>(List.of("count", 16, "--json"));
    words.addAll(List.of("--partitions", 12, "--checkpoint", stored));
    words.addAll(List.of(more));
    return cluster.submit(sparkOptions, words.toArray());
  }

  private static JsonNode answer(Run run, int n) {
    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(run.json().get("count").asLong()).isEqualTo(Published.all(n));
    return run.json();
  }
}
