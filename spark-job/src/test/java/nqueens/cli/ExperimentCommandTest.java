package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import nqueens.cli.console.ExitCode;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.StandardDeviation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExperimentCommandTest {
  private static final String EVERY_METHOD =
      "--methods hill-climb,ga,hybrid,min-conflicts,islands --sizes 6,24 --runs 2 --seed 5"
          + " --population 20 --generations 30 --sideways 3 --islands 3 --evaluations 9000";

  @TempDir Path folder;

  @Test
  void theSummaryFollowsFromTheRuns() throws IOException {
    Run run = experiment("--methods ga --sizes 40 --runs 5 --seed 1 --generations 2", folder);
    double[] fitness =
        rows(folder, "runs.csv").stream()
            .mapToDouble(row -> Double.parseDouble(row.get("fitness")))
            .sorted()
            .toArray();
    double mean = (fitness[0] + fitness[1] + fitness[2] + fitness[3] + fitness[4]) / 5;
    double squares = 0;
    for (double value : fitness) {
      squares += (value - mean) * (value - mean);
    }
    Map<String, String> summary = rows(folder, "summary.csv").get(0);
    assertThat(squares).isPositive();
    assertThat(summary).containsEntry("optimum", "1560").containsEntry("solved", "0");
    assertThat(Double.parseDouble(summary.get("worst"))).isEqualTo(fitness[0]);
    assertThat(Double.parseDouble(summary.get("best"))).isEqualTo(fitness[4]);
    assertThat(Double.parseDouble(summary.get("mean"))).isCloseTo(mean, within(1e-9));
    assertThat(Double.parseDouble(summary.get("sd")))
        .isCloseTo(Math.sqrt(squares / 4), within(1e-9));
    assertThat(run.out().lines().skip(1)).singleElement().asString().contains("1560", "0/5");
    assertThat(Files.readString(folder.resolve("runs.csv")))
        .startsWith("method,n,run,seed,fitness,solved,evaluations,seconds,");
    assertThat(Files.readString(folder.resolve("summary.csv")))
        .startsWith("method,n,runs,optimum,best,worst,mean,sd,solved,");
  }

  @Test
  void solveRepeatsEachRun() throws IOException {
    experiment(EVERY_METHOD, folder);
    List<Map<String, String>> runs = rows(folder, "runs.csv");
    assertThat(runs).hasSize(20).extracting(row -> row.get("solved")).contains("true", "false");
    assertSolveRepeats(runs);
  }

  static void assertSolveRepeats(List<Map<String, String>> runs) {
    for (Map<String, String> row : runs) {
      String command = row.get("command").replace("queens ", "") + " --json";
      JsonNode solved = Run.queens((Object[]) command.split(" ")).json();
      for (String field : List.of("fitness", "solved", "evaluations")) {
        assertThat(solved.get(field).asText()).as(command).isEqualTo(row.get(field));
      }
      assertThat(solved.get("columns").toString())
          .isEqualTo("[" + row.get("best_individual").replace(' ', ',') + "]");
    }
  }

  @Test
  void sparkAndAnotherLocaleGiveTheSameRuns(@TempDir Path other) throws IOException {
    experiment(EVERY_METHOD + " --master none", folder);
    Locale usual = Locale.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
      assertThat(experiment(EVERY_METHOD + " --master local[2]", other).out())
          .matches("\\p{ASCII}+");
    } finally {
      Locale.setDefault(usual);
    }
    assertThat(rows(other, "runs.csv")).isEqualTo(rows(folder, "runs.csv"));
    assertThat(rows(other, "summary.csv")).isEqualTo(rows(folder, "summary.csv"));
    assertThat(other.resolve("report.html")).content().contains("local[2]").doesNotContain("١");
  }

  @Test
  void thePagesCommandRepeatsTheExperiment(@TempDir Path other) throws IOException {
    experiment(EVERY_METHOD + " --restarts --topology full", folder);
    String page = Files.readString(folder.resolve("report.html"));
    experiment(page.replaceAll("(?s).*<code>queens experiment (.*?)</code>.*", "$1"), other);
    assertThat(rows(other, "runs.csv")).isEqualTo(rows(folder, "runs.csv"));
  }

  @Test
  void newColumnsFollowTheReleasedOnes() throws IOException {
    Run run = experiment("--methods ga --sizes 8 --runs 2", folder);
    assertThat(run.out().lines().findFirst().orElseThrow().replaceAll(" +", " "))
        .isEqualTo("method n optimum best worst mean sd solved evaluations seconds");
    assertThat(Files.readString(folder.resolve("runs.csv")))
        .startsWith(
            "method,n,run,seed,fitness,solved,evaluations,seconds,steps,command,population_best,"
                + "population_worst,population_mean,population_sd,best_individual,variant\n");
    assertThat(Files.readString(folder.resolve("summary.csv")))
        .startsWith(
            "method,n,runs,optimum,best,worst,mean,sd,solved,mean_evaluations,mean_seconds,variant,");
  }

  @ParameterizedTest
  @CsvSource({"evaluations, Evaluations", "steps, Steps", "seconds, Seconds"})
  void theSpreadOfACostFollowsFromTheRuns(String column, String field) throws IOException {
    Run run = experiment("--methods ga --sizes 16 --runs 5 --seed 1 --json", folder);
    double[] costs =
        timedRows(folder, "runs.csv").stream()
            .mapToDouble(row -> Double.parseDouble(row.get(column)))
            .sorted()
            .toArray();
    Map<String, String> summary = timedRows(folder, "summary.csv").get(0);
    Map.of(
            "q1", costs[1],
            "median", costs[2],
            "q3", costs[3],
            "mean", Mean.of(costs).getAsDouble(),
            "sd", StandardDeviation.of(costs).getAsDouble())
        .forEach(
            (figure, expected) -> {
              assertThat(Double.parseDouble(summary.get(figure + "_" + column)))
                  .isCloseTo(expected, within(2e-6));
              assertThat(run.json().at("/results/0/" + figure + field).doubleValue())
                  .isCloseTo(expected, within(2e-6));
            });
  }

  @Test
  void runsThatGaveUpHaveNoMedianAndAreBeaten() throws IOException {
    String options = "--methods ga,hill-climb --sizes 40 --generations 2 --seed 1";
    Run run = experiment(options, folder);
    assertThat(rows(folder, "summary.csv").get(0))
        .containsEntry("solved", "0")
        .containsEntry("median_evaluations", "");
    assertThat(run.err())
        .contains("In 1 of 1 comparison,", "n = 40: hill-climb beats ga by runs solved (A 1.00");

    JsonNode json = experiment(options + " --json", folder).json();
    assertThat(json.at("/results/0/meanEvaluations").asDouble())
        .isLessThan(json.at("/results/1/meanEvaluations").asDouble());
    assertThat(json.at("/results/0/medianEvaluations").isNull()).isTrue();
    JsonNode comparison = json.at("/comparisons/0");
    assertThat(comparison.at("/first/method").asText()).isEqualTo("ga");
    assertThat(comparison.get("effect").toString()).isEqualTo("0.0");
    assertThat(comparison.get("adjustedP").doubleValue()).isCloseTo(2.0 / 184_756, within(1e-15));
    assertThat(comparison.get("significant").booleanValue()).isTrue();
    assertThat(json.get("budgets")).isEmpty();
  }

  @Test
  void saysWhenTheRunsAreTooFew() throws IOException {
    Run run = experiment("--sizes 8,16 --runs 4", folder);
    assertThat(run.err()).contains("Too few runs", "6 comparisons", "at least 5 runs");
    assertThat(folder.resolve("report.html")).content().contains("at least 5 runs");
  }

  @Test
  void givesTheFitnessAtEqualBudgets() {
    JsonNode json =
        experiment("--methods ga,hill-climb --sizes 64 --evaluations 2500 --seed 1 --json", folder)
            .json();
    assertThat(json.get("budgets"))
        .extracting(row -> row.get("method").asText() + " " + row.get("evaluations"))
        .containsExactly(
            "ga 100", "hill-climb 100", "ga 1000", "hill-climb 1000", "ga 2500", "hill-climb 2500");
    // The first generation is exactly 100 evaluations.
    String shorter = "experiment --methods ga --sizes 64 --evaluations 100 --seed 1 --json";
    JsonNode stopped = Run.in(folder, shorter).json().at("/results/0");
    for (String field : List.of("best", "worst", "mean", "sd", "solved")) {
      assertThat(json.at("/budgets/0/" + field)).isEqualTo(stopped.get(field));
      assertThat(json.at("/budgets/5/" + field)).isEqualTo(json.at("/results/1").get(field));
    }
  }

  @Test
  void oneRunHasNoDeviation() throws IOException {
    Run run = experiment("--methods ga --sizes 8 --runs 1 --json", folder);
    assertThat(run.json().at("/results/0/sd").isNull()).isTrue();
    assertThat(rows(folder, "summary.csv").get(0))
        .containsEntry("sd", "")
        .containsEntry("sd_evaluations", "");
  }

  @Test
  void onlyTinyBoardsWithASolutionAreSolved() throws IOException {
    experiment("--methods min-conflicts --sizes 1,2,3,4 --runs 2", folder);
    assertThat(rows(folder, "summary.csv"))
        .extracting(row -> row.get("solved"))
        .containsExactly("2", "0", "0", "2");
  }

  @Test
  void earlierResultsAreOverwrittenOnlyWithForce() throws IOException {
    Path page = Files.writeString(folder.resolve("report.html"), "mine");
    Path notes = Files.writeString(folder.resolve("notes.txt"), "mine too");
    Run refused = Run.queens("experiment", "--sizes", 8, "--output", folder);
    assertThat(refused.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(refused.err()).contains("report.html", "--force");
    assertThat(page).hasContent("mine");
    experiment("--sizes 8 --force", folder);
    assertThat(page).content().startsWith("<!DOCTYPE html>");
    assertThat(notes).hasContent("mine too");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--methods backtrack | not 'backtrack'",
        "--sizes 8,,9        | not ''",
        "--sizes 0           | not '0'",
        "--master nowhere    | not a Spark master",
        "--runs 0            | --runs must be from 1",
        "--runs 100000       | Lower --runs",
        "--population 0      | --population"
      })
  void refusesBadInput(String options, String message) {
    Run run = Run.queens((Object[]) ("experiment " + options).split(" "));
    assertThat(run.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(run.err()).contains(message);
  }

  static Run experiment(String options, Path output) {
    Stream<String> start = Stream.of("experiment", "--output", output.toString());
    Run run = Run.queens(Stream.concat(start, Stream.of(options.split(" "))).toArray());
    assertThat(run.exitCode()).as(run.err()).isZero();
    return run;
  }

  /** Leaves out the times, which no seed repeats. */
  static List<Map<String, String>> rows(Path folder, String name) throws IOException {
    List<Map<String, String>> rows = timedRows(folder, name);
    rows.forEach(row -> row.keySet().removeIf(column -> column.endsWith("seconds")));
    return rows;
  }

  private static List<Map<String, String>> timedRows(Path folder, String name) throws IOException {
    CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
    try (CSVParser csv = format.parse(Files.newBufferedReader(folder.resolve(name)))) {
      return csv.stream().map(CSVRecord::toMap).toList();
    }
  }
}
