package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Steering a long count: its status by host and shard, its timeout, and the Slurm script. */
class CampaignCommandsTest {
  private static final Path ROOT = Path.of(System.getProperty("queens.root"));

  @TempDir Path folder;

  @Test
  void statusNamesTheHostsAndTheShardsToSubmitAgain() throws IOException {
    run("count 13 --checkpoint DIR/a --shard 2/6");
    run("count 13 --checkpoint DIR/b --shard 6/6 --master local");

    JsonNode json = run("status DIR/a DIR/b --json").json();
    assertThat(json.get("shards").findValuesAsText("state"))
        .containsExactly("absent", "done", "absent", "absent", "absent", "done");
    assertThat(json.at("/hosts/0/records")).isEqualTo(json.get("unitsDone"));
    assertThat(Instant.parse(json.get("lastRecord").textValue())).isBefore(Instant.now());
    assertThat(json.get("rate").isNull()).isTrue();
    assertThat(run("status DIR/a DIR/b --by-host --by-shard").out())
        .contains("2 done, 4 absent", "nothing is running")
        .contains("\n" + json.at("/hosts/0/host").textValue() + " ")
        .endsWith("submit again: 1,3-5 of 6\n");
    assertThat(String.join("", Tampering.files(folder.resolve("b")).values()))
        .contains("\tdriver\t6/6\t");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " --double-check", " --unique --depth 3", " --plan-version 1"})
  void aLostShardIsSharedOutAndTheParentFolderIsTheCampaign(String plan) throws IOException {
    run("count 13 --checkpoint DIR/alder/a --shard 1/3" + plan);
    run("count 13 --checkpoint DIR/b --shard 2/3:2/3" + plan);
    Files.writeString(folder.resolve("slurm-1.out"), "a log");
    Files.createDirectory(folder.resolve("not-started"));
    Run status = run("status DIR");
    assertThat(status.out())
        .contains("2 done, 3 absent")
        .endsWith("submit again: 3 of 3; 2/3:1,3 of 3\n");
    assertThat(status.err()).isEmpty();
    assertThat(run("audit DIR --all --shard 2/3:2/3 --json").json().get("unitsRecounted"))
        .isEqualTo(run("status DIR/b --json").json().get("unitsDone"));

    for (JsonNode shard : run("status DIR --json").json().get("toSubmit")) {
      run("count 13 --checkpoint DIR/c --shard " + shard.asText() + plan);
    }
    assertThat(run("status DIR").out()).contains("count     73712").doesNotContain("submit");
    assertThat(run("certify DIR --probes 1000 --output DIR/certificate").out())
        .isEqualTo("73712\n");
  }

  @Test
  void thePageReplacesOnlyItself() throws IOException {
    run("count 13 --checkpoint DIR/a --shard 1/2");
    assertThat(run("status DIR --output DIR/page.html").out()).contains("progress");
    assertThat(folder.resolve("page.html"))
        .content()
        .contains("count 13 --engine parity --plan-version 3 --shard 2/2")
        .doesNotContain("refresh");
    run("count --checkpoint DIR/a");
    assertThat(run("status DIR --output DIR/page.html --watch").exitCode()).isZero();
    assertThat(folder.resolve("page.html"))
        .content()
        .contains("Q(13) &#61; 73712")
        .doesNotContain("refresh");

    Files.writeString(folder.resolve("mine.html"), "<!DOCTYPE html>");
    for (String refused : List.of("mine.html", "page.txt", "a/page.html")) {
      assertThat(run("status DIR --output DIR/" + refused).exitCode()).isEqualTo(2);
    }
    assertThat(folder.resolve("mine.html")).hasContent("<!DOCTYPE html>");
    assertThat(folder.toFile().list()).containsOnly("a", "page.html", "mine.html");
  }

  @Test
  void thePageOfAWrongTotalGivesNone() throws IOException {
    run("count 13 --checkpoint DIR/a");
    Tampering.alter(folder.resolve("a"), 1, true);
    assertThat(run("status DIR/a --output DIR/page.html --watch").exitCode()).isEqualTo(4);
    assertThat(folder.resolve("page.html"))
        .content()
        .contains("a check has failed")
        .doesNotContain("7371", "refresh");
  }

  @Test
  void countingTimeIsThatOfEachBoardsOwnTasks() {
    run("count 13 --checkpoint DIR/a");
    assertThat(run("count --checkpoint DIR/a --json").json().get("countingSeconds").asDouble())
        .isZero();
    assertThat(run("count 12..13 --master local --json").out().lines())
        .hasSize(2)
        .map(line -> new Run(0, line, "").json())
        .allMatch(json -> json.get("countingSeconds").asDouble() > 0)
        .allMatch(json -> json.get("countingSeconds").asDouble() <= json.get("seconds").asDouble());
  }

  @Test
  void resumingAShardWithoutItsNumberSaysWhatThatCosts() {
    run("count 13 --checkpoint DIR/a --shard 2/6");
    assertThat(run("count --checkpoint DIR/a --shard 3/6").err()).doesNotContain("holds shard");
    Run rest = run("count --checkpoint DIR/a");
    assertThat(rest.err()).contains("holds shard 2/6 and 1 other.", "core-hours");
    assertThat(rest.out()).isEqualTo("73712\n");
  }

  @Test
  void tornShardPassesItsAuditOnceItIsCountedAgain() throws IOException {
    for (String part : List.of("a --shard 1/3", "b --shard 2/3")) {
      run("count 13 --checkpoint DIR/" + part);
    }
    Tampering.alter(folder.resolve("a"), 0, false);
    assertThat(run("audit DIR/a DIR/b").out()).endsWith("FAILED\n");

    run("count --checkpoint DIR/a --shard 1/3");
    assertThat(run("audit DIR/a DIR/b").out()).contains("torn or damaged").endsWith("passed\n");
  }

  @Test
  void timeoutExits3AndLeavesTheOutputForTheRunThatEnds() throws IOException {
    String line = "count 13 --checkpoint DIR/a --output DIR/answer --timeout ";
    Run early = run(line + "1ms");
    assertThat(early.exitCode()).isEqualTo(3);
    assertThat(early.err())
        .contains("Out of time", "a longer --timeout", "To resume: queens count");
    assertThat(folder.resolve("answer")).doesNotExist();
    assertThat(run("status DIR/a --by-shard").out()).endsWith("submit again: 1 of 1\n");

    JsonNode onSpark =
        run("count 28 --depth 2 --partitions 8 --master local --json --timeout 1h").json();
    assertThat(onSpark.get("timedOut").booleanValue()).isTrue();
    assertThat(onSpark.get("count").isNull()).isTrue();

    assertThat(run(line + "1h").exitCode()).isZero();
    assertThat(Files.readString(folder.resolve("answer"))).isEqualTo("73712\n");
  }

  @Test
  void timeoutOfARangeKeepsTheLinesThatAreDone() {
    Run run = run("count 8..32 --timeout 2s");
    assertThat(run.exitCode()).isEqualTo(3);
    assertThat(run.out()).startsWith("8 92\n");
    assertThat(run.err()).contains("Out of time at N = " + (8 + run.out().lines().count()));
  }

  @Test
  void timeoutOfARangeLeavesTheOutputForTheRunThatEnds() {
    // A board of 2 has no units, so it needs no time.
    String line = "count 2..9 --output DIR/answer --timeout ";
    Run early = run(line + "1ms");
    assertThat(early.exitCode()).isEqualTo(3);
    assertThat(early.out()).startsWith("2 0\n");
    assertThat(folder.resolve("answer")).doesNotExist();

    assertThat(run(line + "1h").exitCode()).isZero();
    assertThat(folder.resolve("answer")).content().startsWith("2 0\n").endsWith("9 352\n");
  }

  @Test
  void watchEndsWithTheCount() throws Exception {
    run("count 13 --checkpoint DIR/a --shard 1/2");
    Path out = folder.resolve("watched");
    List<String> watch = CountProcessTest.plainJava("status", "a", "--json", "--every", "0.1");
    List<String> command =
        Stream.concat(Stream.of("sh", "-c", "exec \"$@\" >watched", "-"), watch.stream()).toList();
    try (Launched status = new Launched(folder, Map.of(), command)) {
      status.awaitWhileRunning("a report", () -> Files.exists(out) && Files.size(out) > 0);
      run("count --checkpoint DIR/a");
      assertThat(status.finish().exitCode()).isZero();
    }
    List<String> reports = Files.readAllLines(out);
    assertThat(reports.get(0)).contains("\"count\":null");
    assertThat(reports.get(reports.size() - 1)).contains("\"count\":\"73712\"");
  }

  @Test
  void estimateSuggestsShardsThatFitATimeLimit() {
    String line = "estimate 22 --engine backtrack --seconds 0.5 --cores 2 --time-limit ";
    JsonNode json = run(line + "1h --json").json();
    double hours = json.get("coreHoursHigh").asDouble(json.get("coreHours").doubleValue());
    assertThat(json.get("shards").doubleValue()).isBetween(hours / 2, hours + 1);
    assertThat(run(line + "1ms").out()).contains("shards  none would do");
  }

  @Test
  void slurmScriptCountsTheShardOfItsJob() throws Exception {
    Map<String, String> job =
        Map.of("QUEENS", "echo", "SLURM_ARRAY_TASK_ID", "3", "SLURM_CPUS_PER_TASK", "8");
    List<String> command =
        List.of("bash", ROOT + "/conf/slurm-array.sh", "12", "4", folder + "/q", "--unique");
    String line = new Launched(folder, job, command).finish().out().strip();

    assertThat(line).contains("--threads 8 --unique");
    assertThat(run(line).err()).contains("Shard 3/4 is done");
    assertThat(folder.resolve("q/part-3")).isNotEmptyDirectory();
  }

  @Test
  void slurmScriptTakesAWholeNodeAndSubmitsPastTheLargestArray() throws Exception {
    Map<String, String> programs =
        Map.of(
            "scontrol", "echo 'MaxArraySize            = 1001'",
            // It runs the last job of its array.
            "sbatch",
                "echo $1 $2; SLURM_ARRAY_TASK_ID=${2##*-}; shift 2; export SLURM_ARRAY_TASK_ID; exec bash \"$@\"");
    for (Map.Entry<String, String> program : programs.entrySet()) {
      Path file =
          Files.writeString(folder.resolve(program.getKey()), "#!/bin/sh\n" + program.getValue());
      assertThat(file.toFile().setExecutable(true)).isTrue();
    }
    Map<String, String> site =
        Map.of(
            "QUEENS",
            "echo",
            "SLURM_CPUS_ON_NODE",
            "64",
            "PATH",
            folder + ":" + System.getenv("PATH"));
    List<String> command =
        List.of(
            ROOT + "/conf/slurm-array.sh",
            "--array=2,999-1003,2400-2500",
            "--exclusive",
            "29",
            "2/3:2500",
            "q");
    assertThat(new Launched(folder, site, command).finish().out())
        .isEqualTo(
            """
            --exclusive --array=2-2,999-1000
            count 29 --shard 2/3:1000/2500 --checkpoint q/part-2-3-1000 --threads 64
            --exclusive --array=0-2
            count 29 --shard 2/3:1003/2500 --checkpoint q/part-2-3-1003 --threads 64
            --exclusive --array=398-498
            count 29 --shard 2/3:2500/2500 --checkpoint q/part-2-3-2500 --threads 64
            """);
  }

  private Run run(String line) {
    return Run.in(folder, line);
  }
}
