package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecountCommandTest {
  @TempDir Path folder;

  @Test
  void theManualShowsWhatTermsPrints() {
    String line = "recount 8 --unit 2 --terms";
    assertThat(Path.of(System.getProperty("queens.root"), "docs/parity.md"))
        .content()
        .contains("$ queens " + line + "\n" + Run.in(folder, line).out() + "```");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "recount 12 --unit 7,1-3",
        "recount 11 --unit 9 --plan-version 1 --quick",
        "recount 11 --unit 9 --double-check --threads 2",
        "recount 10 --unit 3-6 --queen b4 --engine parity",
        "recount 19 --unit 700 --quick"
      })
  void theTermsAddUpToTheLinesOfTheResults(String line) {
    String terms = Run.in(folder, line + " --terms").out();
    assertThat(terms.replaceAll("(?s)unit\t(\\d+).*?\nvalue", "$1"))
        .isNotEmpty()
        .isEqualTo(Run.in(folder, line).out());
  }

  @ParameterizedTest
  @CsvSource({"--engine backtrack, --engine parity only", "--master local, Give --master none"})
  void termsAreRefusedWhereThereAreNone(String option, String advice) {
    Run run = Run.in(folder, "recount 8 --unit 0 --terms " + option);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(advice);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ",", "1,,2", "1,", ",1"})
  void anEmptyItemIsRefused(String units) {
    Run run = Run.queens("recount", 8, "--unit", units);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("--unit '" + units + "' has an empty item");
  }
}
