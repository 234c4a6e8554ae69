package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanVersionCommandsTest {
  private static final Path RELEASED =
      Path.of(System.getProperty("queens.root"), "spark-job/src/test/resources/checkpoints-1");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          8                                     | parity    | 3
          8 --unique                            | parity    | 3
          8 --plan-version 1                    | parity    | 1
          8 --plan-version 1 --master local     | parity    | 1
          8 --plan-version 2 --unique           | parity    | 2
          8 --engine backtrack                  | backtrack | 1
          8 --depth 2 --plan-version 1          | backtrack | 1
          8 --queen 1,1                         | backtrack | 1
          8 --queen 1,1 --plan-version 1        | backtrack | 1
          8 --queen 1,1 --plan-version 2        | parity    | 2
          8 --queen 1,1 --engine parity         | parity    | 3
          """)
  void jsonNamesTheEngineAndVersionThatCounted(String given, String engine, int version) {
    JsonNode json = run("count " + given + " --json").json();
    assertThat(json.get("engine").textValue()).isEqualTo(engine);
    assertThat(json.get("planVersion").intValue()).isEqualTo(version);
    assertThat(json.get("count").textValue()).isEqualTo(given.contains("--queen") ? "4" : "92");
  }

  @ParameterizedTest
  @CsvSource({"parity-15, 15, 2279184", "parity-16-unique, 16 --unique, 14772512"})
  void newShardsJoinAReleasedOne(String name, String given, String total) throws IOException {
    copyReleased(name, "old");
    assertThat(run("status DIR/old").out()).contains("plan      version 1\n");
    run("count " + given + " --plan-version 1 --shard 2/3 --checkpoint DIR/second");
    run("count " + given + " --plan-version 1 --shard 3/3 --checkpoint DIR/third");

    JsonNode status = run("status DIR/old DIR/second DIR/third --json").json();
    assertThat(status.get("complete").booleanValue()).isTrue();
    assertThat(status.get("count").textValue()).isEqualTo(total);
    assertThat(status.get("planVersion").intValue()).isOne();
    assertThat(run("audit DIR/old DIR/second DIR/third --units 5").out()).endsWith("passed\n");
  }

  @Test
  void releasedCheckpointKeepsItsVersionAndSaysSoIfAnotherIsAskedFor() throws IOException {
    copyReleased("parity-15", "old");
    Run unasked = run("count 15 --engine parity --shard 2/3 --checkpoint DIR/old --json");
    assertThat(unasked.json().get("planVersion").intValue()).isOne();
    assertThat(unasked.err()).doesNotContain("plan version");

    for (String state : new String[] {"unfinished", "finished"}) {
      Run asked = run("count 15 --plan-version 2 --checkpoint DIR/old --json");
      assertThat(asked.json().get("planVersion").intValue()).as(state).isOne();
      assertThat(asked.json().get("count").textValue()).isEqualTo("2279184");
      assertThat(asked.err()).as(state).containsOnlyOnce("Using plan version 1, as the checkpoint");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          12             | --engine parity | --plan-version 1
          12 --unique    | --engine parity | --plan-version 1
          12 --queen 1,1 | --engine parity | --plan-version 1 and --engine parity
          12 --queen 1,1 | --depth 3       | --plan-version 1 and --depth 3
          """)
  void twoVersionsAreRefusedWithOptionsThatWork(String given, String oldEngine, String advice) {
    String count = "count " + given + " ";
    run(count + oldEngine + " --plan-version 1 --shard 1/2 --checkpoint DIR/old");
    run(count + "--plan-version 2 --shard 2/2 --checkpoint DIR/new");

    for (String line :
        new String[] {
          "status DIR/old DIR/new", "status DIR/new DIR/old", "audit DIR/new DIR/old"
        }) {
      Run refused = run(line);
      assertThat(refused.exitCode()).as(line).isEqualTo(2);
      assertThat(refused.out()).isEmpty();
      assertThat(refused.err()).contains("cannot be merged").endsWith(" with " + advice + ".\n");
    }

    run(count + advice.replace(" and ", " ") + " --shard 2/2 --checkpoint DIR/again");
    assertThat(run("status DIR/old DIR/again --json").json().get("count"))
        .isEqualTo(run(count + "--json").json().get("count"));
  }

  @Test
  void folderWithFilesOfTwoVersionsIsRefusedAndUntouched() throws IOException {
    run("count 15 --shard 2/3 --checkpoint DIR/mixed");
    copyReleased("parity-15", "mixed");
    Map<Path, String> before = Tampering.files(folder.resolve("mixed"));

    Run refused = run("count 15 --plan-version 1 --checkpoint DIR/mixed");

    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err()).contains("Keep the versions apart", "--plan-version 1");
    assertThat(Tampering.files(folder.resolve("mixed"))).isEqualTo(before);
  }

  @Test
  void anotherBoardIsNotBlamedOnTheVersion() throws IOException {
    copyReleased("parity-15", "old");
    run("count 8 --checkpoint DIR/new");
    assertThat(run("status DIR/old DIR/new").err())
        .contains("cannot be merged")
        .doesNotContain("--plan-version");
  }

  @Test
  void estimateSamplesThePlanOfTheGivenVersion() {
    for (int version = 1; version <= 3; version++) {
      String given = " 12 --json --plan-version " + version;
      assertThat(run("estimate --seconds 0.5" + given).json().get("unitsTotal").longValue())
          .isEqualTo(run("count" + given).json().get("unitsTotal").longValue());
    }
  }

  private void copyReleased(String name, String to) throws IOException {
    Path copy = Files.createDirectories(folder.resolve(to));
    for (Path file : Tampering.files(RELEASED.resolve(name)).keySet()) {
      Files.copy(file, copy.resolve(file.getFileName()));
    }
  }

  private Run run(String line) {
    return Run.in(folder, line);
  }
}
