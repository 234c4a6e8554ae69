package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DoubleCheckCommandsTest {
  private static final String TOTAL = "365596";

  @TempDir Path root;

  @ParameterizedTest
  @ValueSource(strings = {"DIR/first", "DIR/second"})
  void bothPlansAreComparedInOneFolderOrInTwo(String second) {
    run("count 14 --checkpoint DIR/first");
    run("count 14 --double-check --shard 1/2 --checkpoint " + second);
    JsonNode half = run("status DIR/first " + second + " --json").json();
    assertThat(half.get("count").textValue()).isEqualTo(TOTAL);
    assertThat(half.at("/otherPlan/workDone").doubleValue()).isBetween(0.3, 0.7);
    assertThat(half.get("checks").findValuesAsText("name")).doesNotContain("double-check");
    assertThat(run("status DIR/first " + second + " --double-check --by-shard").out())
        .contains("submit again: 2 of 2");

    JsonNode rest = run("count --double-check --json --checkpoint " + second).json();
    assertThat(rest.get("count").textValue()).isEqualTo(TOTAL);
    assertThat(rest.get("doubleCheck").booleanValue()).isTrue();
    assertThat(rest.get("byBlackQueens")).isEqualTo(half.get("byBlackQueens"));
    assertThat(run("status " + second + " DIR/first").out())
        .contains("both plans give the same total");
  }

  @Test
  void aLoneSecondPlanIsResumedAndAuditedWithNoOption() {
    run("count 14 --double-check --shard 2/2 --checkpoint DIR/second");
    assertThat(run("audit DIR/second --all").out()).contains("in the second plan, audits confirm");
    assertThat(run("count --checkpoint DIR/second --json").json().get("unitsResumed").longValue())
        .isPositive();
    assertThat(run("status DIR/second").out()).contains("the second, of version 2", TOTAL);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--plan-version 1", "--engine backtrack"})
  void itChecksACountOfAnyPlan(String first) {
    run("count 14 --checkpoint DIR/both " + first);
    assertThat(run("count 14 --double-check --checkpoint DIR/both --json").out())
        .contains("both plans give the same total");
  }

  @Test
  void aDifferenceIsNarrowedBeforeEitherPlanIsComplete() throws IOException {
    run("count 14 --checkpoint DIR/first");
    run("count 14 --double-check --checkpoint DIR/second");
    int last = run("status DIR/second --json").json().get("unitsTotal").intValue() - 1;
    Tampering.alter(root.resolve("first"), 0, false);
    Tampering.alter(root.resolve("second"), 0, false);
    Tampering.alter(root.resolve("second"), last, true);
    run("audit DIR/first --all");

    Run status = run("status DIR/first DIR/second");
    assertThat(status.exitCode()).isEqualTo(4);
    assertThat(status.out())
        .containsPattern(
            "WRONG +with 10 queens in the larger colour, the first plan gives \\d+ \\(all confirmed")
        .containsPattern("unconfirmed units \\d+-" + last + " from ")
        .doesNotContain("with 8 queens", "so far");

    assertThat(status.err()).contains("queens audit --quick");
    run("audit DIR/first DIR/second --double-check --repair --unit " + last);
    run("count --checkpoint DIR/first");
    run("count --checkpoint DIR/second");
    assertThat(run("status DIR/first DIR/second").out()).contains("both plans give the same total");
  }

  @ParameterizedTest
  @CsvSource({
    "count 14 --double-check --queen b4, plain boards",
    "count 14 --double-check --engine backtrack, parity engine",
    "count 14 --double-check --unique, --unique",
    "count 14 --double-check --plan-version 1, --plan-version 1",
    "count 12 --double-check --checkpoint DIR/first, holds N = 14",
    "status DIR/first --double-check, was counted with --double-check",
    "audit DIR/first --double-check, was counted with --double-check",
    "status DIR/first DIR/twelve, cannot be merged"
  })
  void refuses(String line, String reason) throws IOException {
    run("count 14 --checkpoint DIR/first");
    run("count 12 --double-check --checkpoint DIR/twelve");
    Map<Path, String> before = Tampering.files(root.resolve("first"));
    Run run = run(line);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(reason);
    assertThat(Tampering.files(root.resolve("first"))).isEqualTo(before);
  }

  private Run run(String line) {
    return Run.in(root, line);
  }
}
