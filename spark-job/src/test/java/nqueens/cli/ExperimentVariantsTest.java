package nqueens.cli;

import static nqueens.cli.ExperimentCommandTest.assertSolveRepeats;
import static nqueens.cli.ExperimentCommandTest.experiment;
import static nqueens.cli.ExperimentCommandTest.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import nqueens.cli.console.ExitCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExperimentVariantsTest {
  private static final String VARIED =
      "--methods hill-climb,islands,min-conflicts --sizes 6,20 --runs 2 --seed 5 --generations 20"
          + " --vary restarts=yes,no --vary --population=10,30 --vary evaluations=300,4000";

  @TempDir Path folder;

  @Test
  void aMethodRunsEachCombinationOfTheOptionsThatItUses() throws IOException {
    Run run =
        experiment(
            "--methods min-conflicts,ga,hybrid --sizes 8 --runs 1 --vary population=50,20"
                + " --vary=--climb-rate=0.10,1e-5",
            folder);
    for (String file : List.of("runs.csv", "summary.csv")) {
      assertThat(rows(folder, file))
          .extracting(row -> row.get("method") + "|" + row.get("variant"))
          .containsExactly(
              "min-conflicts|",
              "ga|population=50",
              "ga|population=20",
              "hybrid|population=50 climb-rate=0.1",
              "hybrid|population=50 climb-rate=0.00001",
              "hybrid|population=20 climb-rate=0.1",
              "hybrid|population=20 climb-rate=0.00001");
    }
    assertThat(run.out().replaceAll(" +", " "))
        .startsWith("method variant n optimum")
        .contains("\nmin-conflicts - 8 56", "\nga population=20 8 56");
    assertThat(run.err()).doesNotContain("no effect");
  }

  @ParameterizedTest
  @CsvSource({
    "ga, population=20, 40, --population 20",
    "ga, crossover=order, PMX, --crossover order",
    "hybrid, evaluations=500, 9000, --evaluations 500",
    "islands, topology=full, none, --topology full",
    "min-conflicts, timeout=2m, 90, --timeout 2m",
    "hill-climb, neighbourhood=move, swap, --neighborhood move",
    "hill-climb, restarts=yes, false, --restarts"
  })
  void aVariantHasTheRunsOfAnExperimentWithItsOption(
      String method, String variant, String otherValue, String option, @TempDir Path other)
      throws IOException {
    String common = "--methods " + method + " --sizes 6,12 --runs 3 --seed 2 ";
    experiment(common + "--vary " + variant.replace("=", "=" + otherValue + ","), folder);
    experiment(common + option, other);

    List<Map<String, String>> expected = rows(other, "runs.csv");
    expected.forEach(row -> row.put("variant", variant));
    assertThat(rows(folder, "runs.csv"))
        .hasSize(12)
        .endsWith(expected.get(5))
        .containsAll(expected);
  }

  @Test
  void solveRepeatsEachRun() throws IOException {
    experiment(VARIED, folder);
    List<Map<String, String>> runs = rows(folder, "runs.csv");
    assertThat(runs).hasSize(40).extracting(row -> row.get("solved")).contains("true", "false");
    assertSolveRepeats(runs);
  }

  @Test
  void thePagesCommandGivesTheSameRunsOnSpark(@TempDir Path other) throws IOException {
    experiment(VARIED + " --threads 2", folder);
    String command =
        Files.readString(folder.resolve("report.html"))
            .replaceAll("(?s).*<code>queens experiment (.*?)</code>.*", "$1")
            .replace("&#61;", "=");
    experiment(command + " --master local[2]", other);
    assertThat(other.resolve("report.html")).content().contains("local[2]");
    assertThat(rows(other, "runs.csv")).isEqualTo(rows(folder, "runs.csv"));
    assertThat(rows(other, "summary.csv")).isEqualTo(rows(folder, "summary.csv"));
  }

  @Test
  void onlyTheSameVariantsKeepTheirFiles() throws IOException {
    String line = "experiment --methods ga --sizes 8 --runs 2 --seed 1 --output DIR";
    Run.in(folder, line + " --vary mutation-rate=0.5,1");
    String summary = Files.readString(folder.resolve("summary.csv"));

    assertThat(Run.in(folder, line + " --vary mutation-rate=.50,1").err())
        .contains("already holds this experiment");
    assertThat(Run.in(folder, line + " --vary mutation-rate=0.5").exitCode())
        .isEqualTo(ExitCode.BAD_INPUT);
    assertThat(Run.in(folder, line).exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(folder.resolve("summary.csv")).hasContent(summary);
  }

  @Test
  void aGivenOptionNeedFitOnlyTheVariedValues() {
    Run run =
        experiment("--sizes 8 --runs 1 --elites 150 --vary population=200,300 --json", folder);
    assertThat(run.json().get("results").findValuesAsText("variant"))
        .containsExactly(
            "", "population=200", "population=300", "population=200", "population=300");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--vary | such as population=50,200, not ''",
        "--vary population | not 'population'",
        "--vary runs=1,2 | cannot vary 'runs'. It takes evaluations, timeout,",
        "--vary =1,2 | cannot vary ''",
        "--vary population= | empty value in 'population='",
        "--vary population=50,,60 | empty value",
        "--vary population=50,1 | --vary population must be from 2 to 10000000, not '1'",
        "--vary population=<b>%s | not '<b>%s'",
        "--vary population=--elites | '--elites'",
        "--vary elites=1,few | 'few'",
        "--vary crossover=pmx,cycle | 'cycle'",
        "--vary restarts=yes,maybe | yes or no, not 'maybe'",
        "--vary mutation-rate=0.5,0.50 | twice: '0.5' and '0.50'",
        "--vary timeout=60,1m | twice: '60' and '1m'",
        "--vary restarts=yes,true | twice: 'yes' and 'true'",
        "--vary neighbourhood=swap --vary neighborhood=move | names neighbourhood twice",
        "--population 30 --vary population=50,60 | --population is both given and varied",
        "--no-restarts --vary restarts=yes,no | --restarts is both given and varied",
        "--vary islands=2,4 | --vary islands has no effect on hill-climb, ga, hybrid",
        "--elites 30 --vary population=50,20 | population=20, --elites must be from 0 to 19",
        "--methods islands --vary evaluations=9,2 | evaluations=2, --evaluations must be at least",
        "--runs 4000 --vary population=50,60 | or --vary less",
        "--vary elites=1,2,3,4,5,6,7,8 --vary tournament=1,2,3,4,5,6,7 | more than 100 variants"
      })
  void refusesBeforeAnyWork(String options, String message) {
    Run run = Run.in(folder, "experiment --output DIR/out " + options);
    assertThat(run.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(run.err()).contains(message).hasLineCount(1);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void refusesTooManyComparisons() {
    String sizes = String.join(",", IntStream.range(4, 50).mapToObj(String::valueOf).toList());
    String values = "=1,2,3,4,5,6,7,8,9,10";
    String varied = " --vary elites" + values + " --vary tournament" + values;
    Run run = Run.in(folder, "experiment --methods ga --runs 1 --sizes " + sizes + varied);
    assertThat(run.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(run.err()).contains("227700 comparisons");
  }
}
