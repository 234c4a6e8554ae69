package nqueens.cli;

import static nqueens.cli.Run.queens;
import static nqueens.cli.Run.withInput;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import nqueens.cli.console.ExitCode;
import org.junit.jupiter.api.Test;

/** {@code verify --distinct}. */
class DistinctTest {
  @Test
  void aWholeListIsComplete() {
    for (int n : new int[] {1, 4, 8, 11}) {
      Run run = withInput(queens("list", n).out(), "verify", "-", "--distinct");
      assertThat(run.exitCode()).isZero();
      assertThat(run.out()).contains("no placement is repeated\ncomplete: ");
    }
  }

  @Test
  void aShortListIsValidAndIncomplete() {
    Run run = withInput(queens("list", 8, "--limit", 91).out(), "verify", "-", "--distinct");
    assertThat(run.exitCode()).isZero();
    assertThat(run.out()).endsWith("incomplete: the list has 91 of the board's 92 solutions\n");
  }

  @Test
  void aRepeatFailsAndFillsNoGap() {
    String list = queens("list", 8, "--limit", 91).out() + "1 6 8 3 7 4 2 5\n";
    assertThat(withInput(list, "verify", "-").exitCode()).isZero();
    Run run = withInput(list, "verify", "-", "--distinct");
    assertThat(run.exitCode()).isEqualTo(ExitCode.NO);
    assertThat(run.out())
        .startsWith("invalid: the 92 placements are not distinct\n")
        .contains("1 repeat. The first is number 92, which repeats number 2\nincomplete: ");
    JsonNode json = withInput(list, "verify", "-", "--distinct", "--json").json();
    assertThat(json.get("valid").asBoolean()).isFalse();
    assertThat(json.toString())
        .endsWith(
            "\"repeats\":1,\"firstRepeat\":[2,92],\"distinctSolutions\":91,"
                + "\"boardSolutions\":\"92\",\"complete\":false}");
  }

  @Test
  void anInvalidPlacementFillsNoGap() {
    assertThat(withInput("2 4 1 3\n1 2 3 4\n", "verify", "-", "--distinct").out())
        .contains("incomplete: the list has 1 of the board's 2 solutions");
  }

  @Test
  void theBoardsConstraintsCount() {
    String list = queens("list", 8, "--queen", "b4").out();
    assertThat(withInput(list, "verify", "-", "--distinct", "--queen", "b4").out())
        .contains("\ncomplete: the list has 8 of the board's 8 ");
  }

  @Test
  void aLargeBoardIsNotCounted() {
    // These differ only in their last rows, which are packed apart from the first.
    String list = queens("list", 22, "--limit", 200).out();
    JsonNode json = withInput(list.repeat(3), "verify", "-", "--distinct", "--json").json();
    assertThat(json.get("repeats").asInt()).isEqualTo(400);
    assertThat(json.get("distinctSolutions").asInt()).isEqualTo(200);
    assertThat(json.get("complete").isNull()).isTrue();
  }
}
