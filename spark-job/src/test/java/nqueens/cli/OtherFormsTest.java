package nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static nqueens.cli.Run.queens;
import static nqueens.cli.Run.withInput;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nqueens.cli.console.ExitCode;
import nqueens.format.reading.BoardForm;
import nqueens.format.reading.PlacementForm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The command line on what other programs print. */
class OtherFormsTest {
  private static final Path ROOT = Path.of(System.getProperty("queens.root"));
  private static final Path FORMS = ROOT.resolve("spark-job/src/test/resources/forms");

  @ParameterizedTest
  @CsvFileSource(resources = "/forms/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
  void eachFileGivesTheRightResult(String file, String command, String expected) {
    List<String> parts = List.of(expected.split("; "));
    Run run = run(command.replace("queens ", "").replace("verify", "verify --json"), file);
    if (parts.get(0).equals("exit 2")) {
      assertThat(run.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
      assertThat(run.err()).contains(parts.get(1));
    } else if (parts.get(1).equals("valid")) {
      assertThat(run.exitCode()).as(run.err()).isZero();
      assertThat(List.of("N=" + run.json().get("n"), "placements=" + run.json().get("placements")))
          .isEqualTo(parts.subList(2, 4));
    } else if (parts.size() > 2 && run.exitCode() == ExitCode.BAD_INPUT) {
      assertThat(run.err()).contains(" or as ", "--board-format");
    } else {
      assertThat(run.out()).as(run.err()).isEqualTo(parts.get(1) + "\n");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "star-free.txt, 8, star-free, 52",
    "queen-list.txt, 8, queens-from-0, 1",
    "size-then-pairs.txt, 6, queens-from-1, 1"
  })
  void aNamedFormSettlesABoard(String file, int size, String form, String count) {
    assertThat(run("count " + size + " --board " + file + " --board-format " + form, file).out())
        .isEqualTo(count + "\n");
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "SVG")
  void theManualsExamplesAreReadInTheirForm(PlacementForm form) throws IOException {
    for (String example : examples("docs/solutions.md", form)) {
      Run run = withInput(example, "verify", "-", "--json");
      assertThat(run.exitCode()).as(run.err()).isZero();
      assertThat(run.json().get("format").asText()).isEqualTo(form.toString());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "grid, 0",
    "star-blocked, 1",
    "star-free, 1",
    "ones-blocked, 0",
    "ones-free, 0",
    "holes-from-0, 0",
    "queens-from-1, 1",
    "columns, 1"
  })
  void theManualsBoardsAreReadInTheirForm(String form, int solutions) throws IOException {
    String example = examples("docs/boards.md", form).get(0);
    Run run = withInput(example, "count", "--board", "-", "--board-format", form);
    assertThat(run.out()).as(run.err()).isEqualTo(solutions + "\n");
  }

  /** Returns the examples in the third cell of the form's row. */
  private static List<String> examples(String page, Object form) throws IOException {
    String row =
        Files.readAllLines(ROOT.resolve(page)).stream()
            .filter(line -> line.matches("\\|[^|]*`" + form + "`.*"))
            .findFirst()
            .orElseThrow();
    return Stream.of(row.split("\\|")[3].strip().split("`, `"))
        .map(example -> example.replace("`", "").replace('\u23CE', '\n'))
        .toList();
  }

  /** The manual's recipes are for files like these. */
  @ParameterizedTest
  @CsvSource({
    "SMT, smt-model.txt, 1",
    "SMT, smt-values.txt, 1",
    "MIP, mip-sol.txt, 1",
    "MIP, cbc-sol.txt, 1",
    "Prolog, letter-bindings.txt, 3",
    "after a log, log-then-grid.txt, 1"
  })
  void theManualShowsHowToGetAPlainList(String tool, String file, int placements) throws Exception {
    List<String> manual = Files.readAllLines(ROOT.resolve("docs/solutions.md"));
    String comment =
        manual.stream()
            .filter(line -> line.matches("# .*" + tool + ".*"))
            .findFirst()
            .orElseThrow();
    String recipe = manual.get(manual.indexOf(comment) + 1).replace("FILE", file);
    Process shell =
        new ProcessBuilder("sh", "-c", recipe.replace("| queens verify -", ""))
            .directory(FORMS.toFile())
            .start();
    Run run =
        withInput(
            new String(shell.getInputStream().readAllBytes(), UTF_8), "verify", "-", "--json");
    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(run.json().get("n").asInt()).isEqualTo(7);
    assertThat(run.json().get("placements").asInt()).isEqualTo(placements);
  }

  @Test
  void verifySaysHowItReadTheFile() {
    Run run = run("verify --json clingo.txt", "clingo.txt");
    assertThat(run.err()).contains("read as facts (", "line 1 is read as a title: 'Solving...'");
    JsonNode json = run.json();
    assertThat(json.get("format").asText()).isEqualTo("facts");
    assertThat(json.get("skippedLines").asInt()).isEqualTo(4);
    assertThat(json.at("/skipped/3").asText()).isEqualTo("line 6 is skipped: 'SATISFIABLE'");
  }

  @Test
  void aDoubtNamesBothReadingsAndTheOption() {
    Run run = withInput("4 2 4 1 3", "verify", "-");
    assertThat(run.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(run.err()).contains("as list (", "or as size-first (", "with --input-format.");
    assertThat(withInput("4 2 4 1 3", "verify", "-", "--input-format", "size-first").out())
        .startsWith("valid\nN = 4,");
    assertThat(withInput("2 4 1 3", "verify", "-", "--input-format", "facts").err())
        .contains("--input-format facts stands for");
    assertThat(withInput("2 4 1 3", "verify", "-", "--input-format", "csv").err())
        .contains("--input-format must be one of list,");
    assertThat(queens("count", 8, "--board-format", "grid").err()).contains("needs --board FILE");
  }

  @Test
  void theHelpNamesEveryForm() {
    String help = queens("verify", "--help").out().replaceAll("-\\s*\n\\s*", "-");
    Stream.of(PlacementForm.values(), BoardForm.values())
        .flatMap(Stream::of)
        .forEach(form -> assertThat(help).containsPattern("\\s" + form + "[,.\\s]"));
  }

  @Test
  void anExtraQueenAddsNoFitness() {
    assertThat(withInput("QQ..\n...Q\nQ...\n..Q.", "verify", "-").out())
        .contains("N = 4, fitness 8 of 12, 2 attacking pairs", "needs 4 queens, not 5");
  }

  private static Run run(String command, String file) {
    return queens(
        Stream.of(command.split(" "))
            .map(word -> word.equals(file) ? FORMS.resolve(file) : word)
            .toArray());
  }
}
