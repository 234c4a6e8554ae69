package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StartTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[0, 7, 2, 1, 4, 5, 3, 6] | --method hill-climb | [1,8,3,2,5,6,4,7]",
        "1 8 3 2 5 6 4 7 | 8 | [1,8,3,2,5,6,4,7]",
        "a1 a2 a3 a4 | --neighbourhood move | [1,1,1,1]",
        "(1,2) (2,1) (3,3) (4,4) | 4 | [2,1,3,4]",
        "1 1 2 2 | --base 0 --input-format list | [2,2,3,3]"
      })
  void withOneEvaluationTheBestPlacementIsTheStart(String start, String options, String columns) {
    Run run = solve(start, options + " --evaluations 1 --json");

    assertThat(run.exitCode()).as(run.err()).isEqualTo(3);
    assertThat(run.json().get("method").asText()).isEqualTo("hill-climb");
    assertThat(run.json().get("columns")).hasToString(columns);
  }

  @Test
  void aSolutionNeedsNoMove() {
    Run run = solve("2 4 1 3", "--json");

    assertThat(run.exitCode()).isZero();
    assertThat(run.json().get("moves").asInt()).isZero();
  }

  @Test
  void withoutRestartsTheClimbEndsWhereItIsStuck() {
    Run run = solve("[0, 7, 2, 1, 4, 5, 3, 6]", "--no-restarts --sideways 0 --seed 1 --json");

    assertThat(run.exitCode()).isEqualTo(3);
    assertThat(run.json().get("fitness").asInt()).isEqualTo(54);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2 4 1 3 | --method ga | --start needs --method hill-climb",
        "2 4 1 3 | --islands 2 | --islands needs --method ga",
        "2 4 1 3 | --queen b1 | cannot honour fixed queens",
        "a1 b2 | 4 | one queen on each of the 4 rows, and this has 2 in all",
        "a1 b1 c3 d4 | 4 | this has two on one row",
        "[[2, 4, 1, 3], [3, 1, 4, 2]] | 4 | --start takes one placement",
        "[2, 4, 1, 3] | 8 | standard input: ",
        "[2, 4, 6, 1, 3, 5] | 4 | this placement is for N = 6, not 4",
        "hello | 4 | standard input: "
      })
  void refusesWhatItCannotClimbFrom(String start, String options, String message) {
    Run run = solve(start, options);

    assertThat(run.exitCode()).as(run.err()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void theOptionsOfReadingNeedAStart() {
    assertThat(Run.queens("solve", 8, "--base", 0).err())
        .contains("--base and --input-format need --start");
  }

  private static Run solve(String start, String options) {
    return Run.withInput(start, (Object[]) ("solve --start - " + options).split(" "));
  }
}
