package nqueens.cli;

import static nqueens.cli.Run.queens;
import static nqueens.cli.Run.withInput;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import nqueens.cli.console.ExitCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifyCommandTest {
  @TempDir Path folder;

  @Test
  void acceptsAllThatSolveAndListPrint() {
    for (int n : new int[] {1, 4, 5, 6, 7, 8, 200}) {
      for (String format : new String[] {"pairs", "list", "grid", "svg"}) {
        Run verified = withInput(queens("solve", n, "--format", format).out(), "verify", "-");
        assertThat(verified.out()).as(format).startsWith("valid\nN = " + n + ",");
        assertThat(verified.exitCode()).isZero();
      }
      assertThat(withInput(queens("solve", n, "--json").out(), "verify", "-").exitCode()).isZero();
    }
    assertThat(withInput(queens("list", 8).out(), "verify", "-").out())
        .startsWith("valid: all 92 placements");
  }

  @Test
  void scoresAndNamesTheAttacks() {
    String placement = "[0, 7, 2, 1, 4, 5, 3, 6]";
    Run run = withInput(placement, "verify", "-");
    assertThat(run.exitCode()).isEqualTo(ExitCode.NO);
    assertThat(run.out())
        .startsWith("invalid\nN = 8, fitness 40 of 56, 8 attacking pairs\n(1,1) attacks (3,3)\n")
        .hasLineCount(10);
    JsonNode json = withInput(placement, "verify", "-", "--json").json();
    assertThat(json.toString())
        .startsWith("{\"n\":8,\"valid\":false,\"fitness\":40,\"attackingPairs\":8,");
    assertThat(json.at("/attacks/0")).hasToString("[[1,1],[3,3]]");
    assertThat(withInput("1 ".repeat(1000), "verify", "-").out()).endsWith("and 499470 more\n");
  }

  @Test
  void findsTheOneBadLineOfAList() {
    Run run = withInput("2 4 1 3\n1 2 3 4\n3 1 4 2\n", "verify", "-");
    assertThat(run.exitCode()).isEqualTo(ExitCode.NO);
    assertThat(run.out()).startsWith("invalid: 1 of 3 placements. The first is number 2:");
  }

  @Test
  void givesAVerdictOnEachSize() {
    String text = "2 4 1 3\n1 2 3 4 5\n3 1 4 2\n2 4 6 1 3 5\n";
    Run run = withInput(text, "verify", "-", "--distinct");
    assertThat(run.exitCode()).isEqualTo(ExitCode.NO);
    assertThat(run.out())
        .startsWith("invalid: 1 of 4 placements. The first is number 2:\nN = 5, fitness 0")
        .contains("N = 4: 2 of 2 valid\nN = 5: 0 of 1 valid\nN = 6: 1 of 1 valid\n")
        .contains("incomplete: the list has 3 of the boards' 16 solutions");
    assertThat(withInput(text, "verify", "-", "--json", "--queen", "b1").json().at("/sizes/0"))
        .hasToString("{\"n\":4,\"placements\":2,\"invalidPlacements\":1}");
  }

  @Test
  void holdsAPlacementAgainstItsBoard() throws IOException {
    Path board = Files.writeString(folder.resolve("board"), "n = 5;");
    assertThat(withInput("2 4 1 3", "verify", "-", "--queen", "b1").exitCode()).isZero();
    assertThat(withInput("2 4 1 3", "verify", "-", "--queen", "c1", "--block", "2,4").out())
        .contains("invalid", "the fixed queen on (1,3) is missing", "(2,4) must stay empty");
    Run tooFew = withInput("2 4 1 3", "verify", "-", "--board", board);
    assertThat(tooFew.out()).contains("invalid", "the board needs 5 queens, not 4");
  }

  @Test
  void badInputNamesTheFileAndTheCause() {
    assertThat(withInput("1 2\n3 x", "verify", "-"))
        .isEqualTo(
            new Run(
                ExitCode.BAD_INPUT,
                "",
                "queens: standard input: line 2: 'x' is not a row, a column or a square.\n"));
    for (Path path : new Path[] {folder, folder.resolve("missing")}) {
      Run run = queens("verify", path);
      assertThat(run.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
      assertThat(run.err()).contains(path.toString());
    }
  }

  @Test
  void onlyTheNoteOnNumberingNamesItsOption() {
    assertThat(withInput("1 2 3 1", "verify", "-").err()).contains("; --base 0 reads them from 0.");
    assertThat(withInput("My base 0 board\n2 4 1 3", "verify", "-").err())
        .contains("title")
        .doesNotContain("--base");
  }
}
