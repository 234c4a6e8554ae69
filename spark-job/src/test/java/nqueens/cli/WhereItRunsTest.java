package nqueens.cli;

import static nqueens.cli.Run.queens;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Every command that can use Spark reads {@code --master} and {@code --threads} alike. */
class WhereItRunsTest {
  static final List<String> COMMANDS =
      List.of(
          "count 8",
          "audit DIR/q8 --all",
          "solve 8",
          "solve 8 --queen 1,1",
          "solve 40 --method ga --seed 1",
          "solve 40 --method ga --seed 1 --islands 3",
          "list 6",
          "list 6 --output DIR/new",
          "experiment --sizes 8 --runs 2");

  @TempDir Path folder;

  @BeforeEach
  void storeACount() {
    queens("count", 8, "--checkpoint", folder.resolve("q8"));
  }

  @ParameterizedTest
  @FieldSource("COMMANDS")
  void masterNoneLoadsNoSpark(String line) throws Exception {
    Run run =
        Launched.queens(folder, List.of("-verbose:class"), words(line + " --master none")).finish();
    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(run.out()).contains("nqueens.cli.Main").doesNotContain("spark.SparkContext");
  }

  @ParameterizedTest
  @FieldSource("COMMANDS")
  void threadsAreTakenAndABadMasterIsRefusedEvenIfUnused(String line) {
    for (String bad :
        List.of("garbage", "spark://no-port", "spark://127.0.0.1:99999", "local --threads 2")) {
      Run run = queens(words(line + " --master " + bad));
      assertThat(run.exitCode()).as(bad).isEqualTo(2);
      assertThat(run.out()).isEmpty();
      assertThat(run.err()).contains("master");
    }
    assertThat(folder.resolve("new")).doesNotExist();
    assertThat(queens(words(line + " --threads 2")).exitCode()).isZero();
  }

  @Test
  void longCountAndItsAuditLoadNoSparkUnlessAMasterIsNamed() throws Exception {
    String count = "count 20 --engine backtrack --partitions 20000 --checkpoint DIR/q20";
    assertThat(classesOfFirstTask(count)).doesNotContain("spark.SparkContext");
    assertThat(classesOfFirstTask(count + " --master local")).contains("spark.SparkContext");

    queens(words("count 17 --checkpoint DIR/q17"));
    assertThat(classesOfFirstTask("audit DIR/q17 --all")).doesNotContain("spark.SparkContext");
  }

  /** Returns the classes that a command has loaded by the start of its first task, on one core. */
  private String classesOfFirstTask(String line) throws Exception {
    Path log = Files.createTempDirectory(folder, "classes").resolve("loaded.log");
    List<String> options = List.of("-XX:ActiveProcessorCount=1", "-Xlog:class+load:file=" + log);
    try (Launched command = Launched.queens(folder, options, words(line))) {
      command.awaitWhileRunning(
          "a task",
          () ->
              Files.exists(log)
                  && Files.readString(log).contains(" nqueens.plan.CounterSettings source"));
      return Files.readString(log);
    }
  }

  @Test
  void threadsChangeNoSeededResult() throws IOException {
    String islands = "60 --method ga --islands 3 --population 20 --epoch-length 5 --seed 7";
    assertThat(IslandTrace.run(folder, islands, "--threads", 2))
        .isEqualTo(IslandTrace.run(folder, islands));

    String experiment = "experiment --sizes 8,24 --runs 4 --seed 1 --json --threads ";
    assertThat(queens(words(experiment + 3)).json().findValues("meanEvaluations"))
        .hasSize(6)
        .isEqualTo(queens(words(experiment + 1)).json().findValues("meanEvaluations"));
  }

  @Test
  void defaultThreadsShrinkToFitTheHeap() throws Exception {
    List<String> cramped = List.of("-Xmx256m", "-XX:ActiveProcessorCount=64");
    String shard = "count 22 --shard 1/500 --checkpoint DIR/q22";
    Run forced = Launched.queens(folder, cramped, words(shard + " --threads 64")).finish();
    assertThat(forced.err()).contains("or fewer threads");
    Run fitted = Launched.queens(folder, cramped, words(shard)).finish();
    assertThat(fitted.exitCode()).as(fitted.err()).isZero();
  }

  private Object[] words(String line) {
    return Stream.of(line.split(" ")).map(word -> word.replace("DIR", folder.toString())).toArray();
  }
}
