package nqueens.cli;

import static nqueens.cli.Run.queens;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import nqueens.Published;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CountCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"parity", "backtrack"})
  void smallBoardsGoThroughEveryCommand(String engine) {
    for (int n = 1; n <= 8; n++) {
      String all = "" + Published.all(n);
      Path stored = folder.resolve("n" + n);
      assertThat(queens("count", n, "--engine", engine).out()).isEqualTo(all + "\n");
      assertThat(queens("count", n, "--engine", engine, "--unique", "--checkpoint", stored).out())
          .isEqualTo(all + "\n" + Published.unique(n) + "\n");
      assertThat(queens("status", stored, "--json").json().get("count").textValue()).isEqualTo(all);
      assertThat(queens("audit", stored, "--all").out()).endsWith("passed\n");
      assertThat(queens("estimate", n, "--engine", engine).out()).contains(all + ", exactly");
    }
  }

  @Test
  void jsonHasThePromisedFields() {
    JsonNode json = queens("count", 18, "--unique", "--json", "--master", "local[2]").json();
    assertThat(json.get("n").intValue()).isEqualTo(18);
    assertThat(json.get("count").textValue()).isEqualTo("666090624");
    assertThat(json.get("unique").textValue()).isEqualTo("83263591");
    assertThat(json.get("halfTurn").textValue()).isEqualTo("18104");
    assertThat(json.get("quarterTurn").textValue()).isEqualTo("0");
    assertThat(json.at("/byBlackQueens/8").textValue())
        .isNotNull()
        .isEqualTo(json.at("/byBlackQueens/10").textValue());
    assertThat(json.get("checks").findValuesAsText("name"))
        .containsExactly(
            "published", "symmetry", "weights", "published-half-turn", "published-quarter-turn");
    assertThat(json.get("engine").textValue()).isEqualTo("parity");
    assertThat(json.get("kernel").textValue()).startsWith("vector-");
    assertThat(json.get("complete").booleanValue()).isTrue();
    assertThat(json.get("unitsDone").longValue()).isPositive();
    assertThat(json.get("unitsDone")).isEqualTo(json.get("unitsTotal"));
    assertThat(json.get("unitsResumed").asLong(-1)).isZero();
    assertThat(json.get("seconds").doubleValue()).isPositive();
  }

  @Test
  void rangeGivesALineForEachBoard() throws IOException {
    Run plain = queens("count", "1..6");
    assertThat(plain.out()).isEqualTo("1 1\n2 0\n3 0\n4 2\n5 10\n6 4\n");
    assertThat(plain.err()).containsOnlyOnce("matches OEIS A000170");
    assertThat(queens("count", "4..6", "--queen", "1,1").out()).isEqualTo("4 0\n5 2\n6 0\n");
    assertThat(queens("count", "7..8", "--json").out().lines())
        .satisfiesExactly(
            seven -> assertThat(seven).startsWith("{\"n\":7,\"count\":\"40\","),
            eight -> assertThat(eight).startsWith("{\"n\":8,\"count\":\"92\","));

    Path file = folder.resolve("b000170.txt");
    Run onSpark = queens("count", "7..9", "--unique", "--master", "local[2]", "--output", file);
    assertThat(onSpark.out()).isEmpty();
    assertThat(Files.readString(file)).isEqualTo("7 40 6\n8 92 12\n9 352 46\n");
  }

  @Test
  void scalarKernelCanBeAskedFor() {
    JsonNode json = queens("count", 16, "--kernel", "scalar", "--threads", 2, "--json").json();
    assertThat(json.get("kernel").textValue()).isEqualTo("scalar");
    assertThat(json.get("count").textValue()).isEqualTo("14772512");
  }

  @Test
  void queensThatAttackEachOtherGiveZeroAndAReason() {
    Run run = queens("count", 8, "--queen", "1,1", "--queen", "2,2");
    assertThat(run.exitCode()).isZero();
    assertThat(run.out()).isEqualTo("0\n");
    assertThat(run.err()).contains("(1,1) and (2,2)");
  }

  @Test
  void outputIsWrittenOnceAndNeverOverwritten() throws IOException {
    Path file = folder.resolve("answer");
    assertThat(queens("count", 8, "--output", file).out()).isEmpty();
    assertThat(queens("count", 9, "--output", file).exitCode()).isEqualTo(2);
    assertThat(Files.readString(file)).isEqualTo("92\n");
  }

  @Test
  void estimateOfAFixedSampleRepeatsOnAnyThreads() {
    String line =
        "estimate 16 --engine backtrack --samples 100 --seed 1 --seconds 0.1 --cores 10 --json";
    JsonNode json = queens((Object[]) (line + " --threads 1").split(" ")).json();
    JsonNode again = queens((Object[]) (line + " --threads 3").split(" ")).json();
    assertThat(json.get("n").intValue()).isEqualTo(16);
    assertThat(json.get("samples").intValue()).isEqualTo(100);
    assertThat(json.get("count").doubleValue() / Published.all(16)).isBetween(0.8, 1.25);
    assertThat(json.get("count").doubleValue() / again.get("count").doubleValue())
        .isBetween(1 - 1e-12, 1 + 1e-12);
    assertThat(json.get("count").doubleValue())
        .isBetween(json.get("countLow").doubleValue(), json.get("countHigh").asDouble(1e99));
    assertThat(json.get("coreHours").doubleValue() * 3600 / json.get("wallSeconds").doubleValue())
        .isBetween(9.99, 10.01);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          count                                   | from 1 to 32
          count 0                                 | from 1 to 32
          count -3                                | from 1 to 32
          count 33                                | from 1 to 32
          count abc                               | from 1 to 32
          count 1e3                               | from 1 to 32
          count 0..4                              | from 1 to 32
          count 9..8                              | from 9 to 32
          count 1..33                             | from 1 to 32
          count 4..                               | from 4 to 32
          count 1..4 --checkpoint DIR             | for one N
          count 4..8 --board DIR                  | gives one N
          count 4..8 --queen 5,5                  | off the board
          count 8 --retry-for soon                | a time above 0
          count 8 --engine magic                  | parity or backtrack
          count 8 --kernel gpu                    | auto or scalar
          count 8 --fast                          | --checkpoint
          count 8 --engine parity --depth 2       | backtrack only
          count 8 --depth 20                      | must be 1..
          count 28 --plan-version 4 --checkpoint DIR | from 1 to 3
          count 8 --plan-version 0                | from 1 to 3
          count 8 --plan-version old              | from 1 to 3
          count 8 --depth 2 --plan-version 2      | --plan-version must be 1 for the backtrack
          estimate 8 --plan-version 4             | from 1 to 3
          count 8 --threads 0                     | from 1 to 4096
          count 8 --threads 2 --master local      | local[K]
          count 8 --partitions -1                 | from 1 to
          count 8 --master nowhere                | local[*]
          count 8 --master local[0]               | local[*]
          count 8 --shard 1/2                     | needs --checkpoint
          count 8 --shard 3/2 --checkpoint DIR    | I from 1 to K
          count 8 --checkpoint DIR --output DIR/a | in the checkpoint folder
          count --checkpoint DIR                  | N is missing
          estimate 33                             | from 1 to 32
          estimate 8 --seconds 0                  | above 0
          estimate 8 --seconds NaN                | above 0
          estimate 8 --cores 0                    | from 1 to
          status DIR                              | does not exist
          audit DIR                               | does not exist
          audit DIR --units 0                     | from 1 to
          audit DIR --units 3 --all               | not both
          """)
  void badInputIsRefusedWithWhatIsAllowed(String line, String advice) {
    Object[] words = line.replace("DIR", folder.resolve("new").toString()).split(" ");
    Run run = queens(words);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(advice);
    assertThat(folder).isEmptyDirectory();
  }
}
