package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The line that an interrupted command prints is run as it stands. */
class ResumeHintTest {
  @TempDir Path folder;

  @Test
  void countOfAPipedBoardResumesWithoutThePipe() {
    String board = "letting n = 12\nletting blocks = [[1, 5], [2, 1]]\n";
    String line = "count 12 --board - --queen 3,3 --unique --threads=1 --checkpoint " + folder;
    String hint = interrupted(board, line);

    assertThat(hint).isEqualTo("count --unique --threads 1 --checkpoint " + folder);
    assertThat(Run.queens((Object[]) hint.split(" ")).out())
        .isEqualTo(
            Run.withInput(board, "count", "--board", "-", "--queen", "3,3", "--unique").out())
        .matches("[1-9]\\d+\n\\d+\n");
  }

  @Test
  void countResumesInThePlanVersionThatItBeganIn() {
    String hint = interrupted("", "count 12 --plan-version 1 --json --checkpoint " + folder);

    Run resumed = Run.queens((Object[]) hint.split(" "));
    assertThat(resumed.json().get("planVersion").intValue()).isOne();
    assertThat(resumed.json().get("count").textValue()).isEqualTo("14200");
  }

  @ParameterizedTest
  @ValueSource(strings = {"60", "--board -"})
  void islandsResumeToTheEndOfAnUnbrokenRun(String board) {
    String method = " --method ga --islands 3 --population 20 --epoch-length 5 --seed 7";
    String hint = interrupted("n = 60;\n", "solve " + board + method + " --checkpoint " + folder);

    assertThat(hint).isEqualTo("solve 60" + method + " --checkpoint " + folder);
    Run resumed = Run.queens((Object[]) hint.split(" "));
    assertThat(resumed.err()).contains("Resuming after epoch 0.");
    assertThat(resumed.out()).isEqualTo(SolveCommandTest.solve("60" + method).out()).isNotEmpty();
  }

  /** Returns the arguments that an interrupted command says will resume it. */
  private static String interrupted(String input, String line) {
    Run run = Run.interruptedAtFirstNote(input, line);
    assertThat(run.exitCode()).isEqualTo(130);
    assertThat(run.err()).contains("To resume: queens ");
    return run.err().replaceFirst("(?s).*To resume: queens ", "").strip();
  }
}
