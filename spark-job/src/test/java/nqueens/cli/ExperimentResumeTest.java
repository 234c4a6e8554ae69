package nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static nqueens.cli.ExperimentCommandTest.experiment;
import static nqueens.cli.ExperimentCommandTest.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.SealedFile;
import nqueens.cli.console.ExitCode;
import nqueens.cli.console.Terminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An interrupted experiment keeps its finished runs, and the same command goes on from them. */
class ExperimentResumeTest {
  private static final String OPTIONS = "--methods hill-climb --sizes 4 --runs 3";

  /** The second run in format 1. Its time shows that it was not run again. */
  private static final String KEPT =
      """
      queens experiment --methods hill-climb --sizes 4 --runs 3 --seed -7 # format 1
      [{"number":1,"run":2,"seed":254199889056416,"solved":true,\
      "last":{"number":2,"evaluations":13,"bestSoFar":12,\
      "population":{"best":12,"worst":12,"mean":12.0,"deviation":"NaN"}},\
      "seconds":1234.5,"firstMark":0,"fitness":[8,8,8,8,8,8,8,10,10,12],"best":[2,0,3,1]}]
      """;

  @TempDir Path folder;
  @TempDir Path other;

  @ParameterizedTest
  @ValueSource(strings = {"", " --seed -7 --force", " --threads 2", " --master local[2]"})
  void endsAsAnUnbrokenRunDoes(String more) throws IOException {
    keep("unfinished-a.runs", KEPT);

    Run run = experiment(OPTIONS + more, folder);

    experiment(OPTIONS + " --seed -7", other);
    assertThat(run.err()).contains("Resuming with 1 of 3 runs", "Seed -7.");
    assertThat(rows(folder, "runs.csv")).isEqualTo(rows(other, "runs.csv"));
    assertThat(rows(folder, "summary.csv")).isEqualTo(rows(other, "summary.csv"));
    assertThat(folder.resolve("runs.csv")).content().contains(",1234.5");
    assertThat(folder.resolve("report.html")).content().contains("resumed with 1 of 3");
    assertHoldsOnlyTheReport();
  }

  @Test
  void theLastLineResumesWithTheSameSeed() throws IOException {
    String line = "experiment " + OPTIONS + " --output " + folder;
    Run first = Run.interruptedAtFirstNote("", line);

    assertThat(first.exitCode()).isEqualTo(ExitCode.INTERRUPTED);
    assertThat(first.err()).startsWith("Seed ").endsWith("To resume: queens " + line + "\n");
    assertThat(Run.in(folder, line).err())
        .contains("Resuming", first.err().lines().findFirst().orElseThrow());
    assertHoldsOnlyTheReport();
  }

  @Test
  void aTornFileCostsOnlyItsOwnRuns() throws IOException {
    keep("unfinished-a.runs", KEPT);
    Files.writeString(folder.resolve("unfinished-0.runs"), KEPT.substring(0, 150));

    assertThat(experiment(OPTIONS, folder).err())
        .contains("Skipping unfinished-0.runs", "Resuming with 1 of 3 runs");
    assertHoldsOnlyTheReport();
  }

  @ParameterizedTest
  @ValueSource(strings = {" --seed 8", " --sideways 3", " --vary sideways=1,2"})
  void anotherExperimentsRunsGoOnlyByForce(String more) throws IOException {
    keep("unfinished-a.runs", KEPT);

    Run refused = Run.in(folder, "experiment --output DIR " + OPTIONS + more);
    assertThat(refused.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(refused.err()).contains(OPTIONS + " --seed -7", "--force");
    assertThat(Folder.of(folder).list()).containsExactly("unfinished-a.runs");

    assertThat(experiment(OPTIONS + more + " --force", folder).err())
        .contains("Deleting", OPTIONS + " --seed -7")
        .doesNotContain("Resuming", "Seed -7.");
    assertHoldsOnlyTheReport();
  }

  @Test
  void anotherFormatIsRefused() throws IOException {
    keep("unfinished-a.runs", KEPT.replace("format 1", "format 2"));

    Run refused = Run.in(folder, "experiment --output DIR " + OPTIONS);
    assertThat(refused.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(refused.err()).contains("format 2");
  }

  @Test
  void anExperimentThatFinishedNoRunIsInNobodysWay() throws IOException {
    Run.interruptedAtFirstNote("", "experiment --sizes 9 --output " + folder);

    assertThat(experiment(OPTIONS, folder).err()).doesNotContain("Resuming");
    assertHoldsOnlyTheReport();
  }

  @Test
  void keptRunsDoNotLetAnEarlierReportBeOverwritten() throws IOException {
    keep("unfinished-a.runs", KEPT);
    Path page = Files.writeString(folder.resolve("report.html"), "mine");

    assertThat(Run.in(folder, "experiment --output DIR " + OPTIONS).exitCode())
        .isEqualTo(ExitCode.BAD_INPUT);
    assertThat(page).hasContent("mine");
    assertThat(experiment(OPTIONS + " --force", folder).err()).contains("Resuming with 1 of 3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"none", "local"})
  void aReportThatWasCutOffIsWrittenFromTheKeptRuns(String master) throws IOException {
    String options = "--methods ga,min-conflicts --sizes 3,8 --runs 2 --generations 3 --seed 1";
    OutputStream takingThePagesName =
        new OutputStream() {
          @Override
          public void write(int next) throws IOException {
            Files.writeString(folder.resolve("report.html"), "<!DOC");
          }
        };
    PrintStream err = new PrintStream(OutputStream.nullOutputStream());
    Terminal terminal = new Terminal(InputStream.nullInputStream(), takingThePagesName, err, false);
    assertThat(Program.run(terminal, ("experiment --output " + folder + " " + options).split(" ")))
        .isEqualTo(ExitCode.FAULT);
    String runsWithTimes = Files.readString(folder.resolve("runs.csv"));

    assertThat(experiment(options + " --master " + master, folder).err())
        .contains("Resuming with 8 of 8 runs");
    assertThat(folder.resolve("runs.csv")).hasContent(runsWithTimes);
    assertThat(folder.resolve("report.html")).content().contains("</html>");
    assertHoldsOnlyTheReport();
  }

  @Test
  void withNoOutputAKilledExperimentResumesFromTheCache() throws Exception {
    Folder cache = Folder.of(folder.resolve("queens/experiments"));
    // The climb ends at once. Two individuals that never mutate breed for hours.
    String line =
        "experiment --methods hill-climb,ga --sizes 200 --runs 1 --population 2 --mutation-rate 0"
            + " --generations 2000000000";
    String seed;
    try (Launched killed = launch(line)) {
      killed.awaitWhileRunning("a kept run", () -> holdsARun(cache));
      seed = killed.err().lines().filter(note -> note.startsWith("Seed")).findAny().orElseThrow();
    }
    List<String> kept = cache.list();

    Run unrelated = launch("experiment " + OPTIONS).finish();
    assertThat(unrelated.exitCode()).isZero();
    assertThat(cache.list()).isEqualTo(kept);

    try (Launched resumed = launch(line)) {
      resumed.awaitWhileRunning("its seed", () -> resumed.err().contains("Seed"));
      resumed.interrupt();
      assertThat(resumed.finish().err())
          .contains("Resuming with 1 of 2 runs", seed)
          .endsWith("To resume: queens " + line + "\n");
    }
  }

  private Launched launch(String line) throws IOException {
    Map<String, String> environment = Map.of("XDG_CACHE_HOME", folder.toString());
    return new Launched(other, environment, CountProcessTest.plainJava(line.split(" ")));
  }

  private static boolean holdsARun(Folder cache) throws IOException {
    for (String name : cache.list()) {
      if (new String(cache.read(name), UTF_8).contains("}]\ncrc32")) {
        return true;
      }
    }
    return false;
  }

  private void keep(String name, String content) throws IOException {
    SealedFile.write(Folder.of(folder), name, content.getBytes(UTF_8));
  }

  private void assertHoldsOnlyTheReport() throws IOException {
    assertThat(Folder.of(folder).list()).containsExactly("report.html", "runs.csv", "summary.csv");
  }
}
