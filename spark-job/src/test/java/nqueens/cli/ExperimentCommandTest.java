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
import nqueens.internal.cli.console.ExitCode;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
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
  void oneRunHasNoDeviation() throws IOException {
    Run run = experiment("--methods ga --sizes 8 --runs 1 --json", folder);
    assertThat(run.json().at("/results/0/sd").isNull()).isTrue();
    assertThat(rows(folder, "summary.csv").get(0)).containsEntry("sd", "");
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

  private static Run experiment(String options, Path output) {
    Stream<String> start = Stream.of("experiment", "--output", output.toString());
    Run run = Run.queens(Stream.concat(start, Stream.of(options.split(" "))).toArray());
    assertThat(run.exitCode()).as(run.err()).isZero();
    return run;
  }

  /** Leaves out the times, which no seed repeats. */
  private static List<Map<String, String>> rows(Path folder, String name) throws IOException {
    CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
    try (CSVParser csv = format.parse(Files.newBufferedReader(folder.resolve(name)))) {
      List<Map<String, String>> rows = csv.stream().map(CSVRecord::toMap).toList();
      rows.forEach(row -> row.keySet().removeIf(column -> column.endsWith("seconds")));
      return rows;
    }
  }
}
