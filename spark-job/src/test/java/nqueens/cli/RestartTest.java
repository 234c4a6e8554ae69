package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A command that is run again finds its own output, as a restarted driver does. */
class RestartTest {
  @TempDir Path folder;

  @AfterEach
  void leaveClusterMode() {
    System.clearProperty("spark.submit.deployMode");
    System.clearProperty("spark.app.submitTime");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "count 8",
        "count 8 --json --unique",
        "count 4..8",
        "count 8 --checkpoint DIR/saved",
        "count 8 --depth 2 --checkpoint DIR/saved --shard 1/2 --json",
        "list 6",
        "list 6 --master local",
        "solve 20",
        "solve 20 --json",
        "solve 20 --method hill-climb --seed 3",
        "solve 20 --method min-conflicts --format list",
        "solve 12 --method ga --seed 3 --history DIR/history.csv",
        "experiment --sizes 8 --runs 2 --seed 1"
      })
  void anOutputWithTheSameAnswerIsKept(String line) throws IOException {
    assertRepeatable(line + " --output DIR/out");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "audit file:DIR/q8",
        "audit file:DIR/q8 --json",
        "solve 12 --method ga --history file:DIR/history.csv",
        "experiment --sizes 8 --runs 2"
      })
  void aRestartedDriverAlsoKeepsWhatWouldDiffer(String line) throws IOException {
    Run.in(folder, "count 8 --checkpoint DIR/q8");
    enterClusterMode();
    assertRepeatable(line + " --output file:DIR/out");
  }

  @ParameterizedTest
  @CsvSource({
    "count 8, count 9",
    "count 8 --json, count 8 --json --unique",
    "count 8, count 26",
    "list 6, list 7",
    "list 6, list 6 --limit 1",
    "list 6 --limit 1, list 6",
    "list 6 --master local, list 7 --master local",
    "solve 8, solve 9",
    "solve 8, count 8",
    "solve 20 --method min-conflicts --seed 1, solve 20 --method min-conflicts --seed 2",
    "experiment --sizes 8 --runs 2 --seed 1, experiment --sizes 8 --runs 2 --seed 2"
  })
  void anOutputWithAnotherAnswerIsRefusedAndKept(String first, String second) throws IOException {
    Run.in(folder, first + " --output DIR/out");
    Map<Path, String> before = outputs();

    Run run = Run.in(folder, second + " --output DIR/out");

    assertThat(run.exitCode()).as(run.err()).isEqualTo(2);
    assertThat(run.err()).contains("already");
    assertThat(outputs()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "9"})
  void onlyARestartedDriverFinishesAFileThatWasCutOff(String start) throws IOException {
    Path file = Files.writeString(folder.resolve("out"), start);
    assertThat(Run.in(folder, "count 8 --output file:DIR/out").exitCode()).isEqualTo(2);
    assertThat(file).hasContent(start);

    enterClusterMode();
    assertThat(Run.in(folder, "count 8 --output file:DIR/out").exitCode()).isZero();
    assertThat(file).hasContent("92");
  }

  private static void enterClusterMode() {
    System.setProperty("spark.submit.deployMode", "cluster");
    System.setProperty("spark.app.submitTime", "1000");
  }

  private void assertRepeatable(String line) throws IOException {
    Run first = Run.in(folder, line);
    assertThat(first.exitCode()).as(first.err()).isIn(0, 3);
    Map<Path, String> before = outputs();

    Run second = Run.in(folder, line);

    assertThat(second.exitCode()).as(second.err()).isEqualTo(first.exitCode());
    assertThat(outputs()).isNotEmpty().isEqualTo(before);
  }

  private Map<Path, String> outputs() throws IOException {
    Map<Path, String> texts = new HashMap<>();
    try (Stream<Path> files = Files.walk(folder.resolve("out"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        texts.put(file, Files.readString(file));
      }
    }
    return texts;
  }
}
