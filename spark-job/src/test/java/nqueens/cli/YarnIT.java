package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nqueens.Published;
import nqueens.checkpoint.Folder;
import nqueens.spark.Logging;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The packaged jar on YARN, with its checkpoint and its answer on HDFS. */
@Tag("matrix")
class YarnIT {
  /** A command that runs no job need not wait for an executor. */
  private static final List<String> NO_EXECUTORS =
      List.of(
          "--conf=spark.dynamicAllocation.enabled=true",
          "--conf=spark.dynamicAllocation.shuffleTracking.enabled=true");

  @TempDir static Path folder;
  private static LoopbackYarn yarn;

  @BeforeAll
  static void start() throws Exception {
    Logging.quiet();
    yarn = new LoopbackYarn(folder);
    Run.queens("count", 8, "--checkpoint", yarn.onHdfs("/q8"));
    Folder.at(yarn.onHdfs("/boards")).write("four", "2 4 1 3\n".getBytes(StandardCharsets.UTF_8));
  }

  @AfterAll
  static void stop() throws IOException {
    yarn.close();
  }

  @Test
  void clientModeSurvivesAKilledContainer() throws Exception {
    Path marks = Files.createDirectory(folder.resolve("stalled"));
    List<String> options = new ArrayList<>(Mischief.stalls(marks));
    options.add("--num-executors=1");
    try (Launched count =
        yarn.submit("client", options, "count", 14, "--partitions", 8, "--json")) {
      count.awaitWhileRunning("a running task", () -> marks.toFile().list().length == 1);
      LoopbackYarn.containers("ExecutorBackend").get(0).destroyForcibly();
      JsonNode json = count.finish().json();
      assertThat(json.get("count").asLong()).isEqualTo(Published.all(14));
      assertThat(json.at("/cluster/retries").intValue()).isOne();
    }
    assertThat(yarn.lastApplication().getName()).isEqualTo("queens count 14");
    assertThat(yarn.lastApplication().getFinalApplicationStatus())
        .isEqualTo(FinalApplicationStatus.SUCCEEDED);
  }

  @Test
  void aSecondAttemptResumesAndAThirdRunChangesNothing() throws Exception {
    String stored = yarn.onHdfs("/q16");
    Object[] words = {
      "count", 16, "--partitions", 8, "--json", "--checkpoint", stored, "--output", stored + ".json"
    };
    List<String> options =
        new ArrayList<>(Mischief.stalls(Files.createDirectory(folder.resolve("first-attempt"))));
    options.add("--num-executors=1");
    try (Launched count = yarn.submit("cluster", options, words)) {
      count.awaitWhileRunning(
          "a record",
          () ->
              Folder.at(stored).list().stream().anyMatch(name -> name.startsWith("tallies"))
                  && Run.queens("status", stored, "--json").json().path("unitsDone").asLong() > 0);
      LoopbackYarn.containers("ApplicationMaster").get(0).destroyForcibly();
      assertSucceeded(count.finish(), 2);
    }
    byte[] answer = Folder.at(yarn.onHdfs("/")).read("q16.json");
    JsonNode json = new ObjectMapper().readTree(answer);
    assertThat(json.get("count").asLong()).isEqualTo(Published.all(16));
    assertThat(json.get("unitsResumed").longValue())
        .isPositive()
        .isLessThan(json.get("unitsTotal").longValue());

    assertSucceeded(yarn.submit("cluster", NO_EXECUTORS, words).finish(), 1);
    assertThat(Folder.at(yarn.onHdfs("/")).read("q16.json")).isEqualTo(answer);
  }

  @ParameterizedTest
  @CsvSource({
    "status HDFS/q8, count     92",
    "estimate 12 --seconds 1, core",
    "verify HDFS/boards/four, valid",
    "solve 4 --format list, 2 4 1 3"
  })
  void aCommandThatRunsNoJobSucceedsAtTheFirstAttempt(String line, String answer) throws Exception {
    Object[] words = line.replace("HDFS", yarn.onHdfs("")).split(" ");
    assertSucceeded(yarn.submit("cluster", NO_EXECUTORS, words).finish(), 1);
    assertThat(yarn.log(yarn.lastApplication(), "stdout")).contains(answer);
  }

  @Test
  void badInputIsTheApplicationsDiagnostics() throws Exception {
    List<String> options = new ArrayList<>(NO_EXECUTORS);
    options.add("--conf=spark.yarn.maxAppAttempts=1");
    Run run = yarn.submit("cluster", options, "count", 8, "--output", "answer").finish();
    assertThat(run.exitCode()).isNotZero();
    assertThat(run.err()).contains("queens: --output answer", "(exit code 2)");
  }

  @Test
  void aFailedAuditFailsBothAttemptsAndKeepsItsOutput() throws Exception {
    Path stored = folder.resolve("wrong");
    Run.queens("count", 8, "--checkpoint", stored);
    Tampering.alter(stored, 1, true);
    Object[] words = {
      "audit", "file:" + stored, "--all", "--master", "none", "--output", yarn.onHdfs("/findings")
    };
    Run run = yarn.submit("cluster", NO_EXECUTORS, words).finish();

    assertThat(run.exitCode()).isNotZero();
    ApplicationReport report = yarn.lastApplication();
    assertThat(report.getFinalApplicationStatus()).isEqualTo(FinalApplicationStatus.FAILED);
    assertThat(report.getCurrentApplicationAttemptId().getAttemptId()).isEqualTo(2);
    assertThat(report.getDiagnostics()).contains("(exit code 1)");
    assertThat(yarn.log(report, "stderr"))
        .containsOnlyOnce("Recounting 6 of 6")
        .contains("answer stands");
    assertThat(Folder.at(yarn.onHdfs("/")).read("findings"))
        .asString(StandardCharsets.UTF_8)
        .contains("MISMATCH   unit 1")
        .endsWith("FAILED\n");
  }

  private static void assertSucceeded(Run run, int attempts) throws Exception {
    assertThat(run.exitCode()).as(run.err()).isZero();
    ApplicationReport report = yarn.lastApplication();
    assertThat(report.getFinalApplicationStatus()).isEqualTo(FinalApplicationStatus.SUCCEEDED);
    assertThat(report.getCurrentApplicationAttemptId().getAttemptId()).isEqualTo(attempts);
  }
}
