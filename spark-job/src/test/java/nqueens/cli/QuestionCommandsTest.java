package nqueens.cli;

import static nqueens.cli.Run.queens;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The options of {@code count} that ask for something else than the total. */
class QuestionCommandsTest {
  @TempDir Path folder;

  private Run run(String line) {
    return Run.in(folder, line);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "8 --by-column                    | 4 8 16 18 18 16 8 4",
        "4 --by-square                    | 0 1 1 0~1 0 0 1~1 0 0 1~0 1 1 0",
        "4 --by-column --queen 2,1        | 0 0 1 0",
        "4..6 --by-column                 | 4 0 1 1 0~5 2 2 2 2 2~6 0 1 1 1 1 0",
        "1..2 --by-square                 | 1 1~2 0 0~2 0 0",
        "20 --symmetric half-turn         | 144620",
        "31..32 --symmetric quarter-turn  | 31 0~32 406784",
        "8 --black-rows 1,2,5,6           | 8",
        "8 --black-rows 0x33              | 8",
        "8 --black-rows 00000033          | 8",
        "8 --black-rows CC                | 8",
        "8 --black-rows 1,3               | 0"
      })
  void answers(String arguments, String answer) {
    Run run = run("count " + arguments);
    assertThat(run.out()).isEqualTo(answer.replace('~', '\n') + "\n");
    assertThat(run.exitCode()).isZero();
  }

  @Test
  void jsonHasTheTablesAsStringsAndNamesTheTurn() {
    assertThat(run("count 4 --by-column --json").out())
        .contains("\"count\":\"2\",\"byColumn\":[\"0\",\"1\",\"1\",\"0\"]");
    JsonNode squares = run("count 8 --by-square --json").json();
    assertThat(squares.at("/bySquare/2/2").textValue()).isEqualTo("4");
    assertThat(squares.get("checks").findValuesAsText("name")).contains("published", "lines");
    assertThat(run("count 8 --symmetric half-turn --json").out())
        .contains("\"count\":\"4\",\"symmetric\":\"half-turn\"", "A032522");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "11 --by-column",
        "10 --by-square --engine parity",
        "16 --symmetric half-turn",
        "20 --symmetric quarter-turn",
        "16 --black-rows 0x33cc --engine parity"
      })
  void itIsShardedAuditedAndResumedOnSparkAndOnThreads(String question) {
    String answer = run("count " + question).out();
    Run shard = run("count " + question + " --checkpoint DIR --shard 1/2 --master local[2] --json");
    assertThat(shard.json().get("count").isNull()).isTrue();
    assertThat(shard.json().path("byColumn").size() + shard.json().path("bySquare").size())
        .isZero();
    assertThat(run("audit DIR --all --master none").out()).contains("all equal");

    Run resumed = run("count --checkpoint DIR");
    assertThat(resumed.err()).contains("Resuming: ");
    assertThat(resumed.out()).isEqualTo(answer);
  }

  @Test
  void statusMergesTheShardsOfATable() {
    run("count 8 --by-column --checkpoint DIR/1 --shard 1/2");
    assertThat(run("status DIR").out()).contains("by-column count").doesNotContain("row 1");
    run("count 8 --by-column --checkpoint DIR/2 --shard 2/2");
    assertThat(run("status DIR").out()).contains("count     92\nrow 1     4 8 16 18 18 16 8 4\n");
  }

  @Test
  void aFolderHoldsOneQuestionAndSaysWhich() throws Exception {
    run("count 12 --symmetric half-turn --checkpoint DIR/half --shard 1/2");
    run("count 12 --double-check --checkpoint DIR/second");
    run("status DIR/half --output DIR/page.html");

    assertThat(run("status DIR/half").out()).contains("N = 12, half-turn count");
    assertThat(Files.readString(folder.resolve("page.html")))
        .contains("count 12 --symmetric half-turn")
        .doesNotContain("Q(12)");
    for (String other : new String[] {"", " --unique", " --by-column", " --double-check"}) {
      assertThat(run("count 12 --checkpoint DIR/half" + other).err())
          .contains("holds the half-turn count of N = 12");
    }
    assertThat(run("status DIR/half DIR/second").err()).contains("cannot be merged");
    assertThat(run("certify DIR/half --output DIR/out").err()).contains("is for a total");
  }

  @Test
  void anSvgFileGetsAHeatMap() throws Exception {
    Path picture = folder.resolve("squares.SVG");
    assertThat(queens("count", 8, "--by-square", "--output", picture).exitCode()).isZero();

    var svg = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(picture.toFile());
    assertThat(svg.getElementsByTagName("path").getLength()).isEqualTo(64);
    assertThat(picture)
        .content()
        .containsPattern("1,4: 18</title>.*opacity=\"1.00\".*>19.6<")
        .containsPattern("3,3: 4</title>.*opacity=\"0.06\".*>4.3<");
    assertThat(queens("count", 8, "--by-square", "--output", picture).err())
        .contains("already holds");
    assertThat(queens("count", 9, "--by-square", "--output", picture).exitCode()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "8 --by-column --by-square                     | Give --by-column or --by-square, not both",
        "8 --symmetric mirror                          | must be half-turn or quarter-turn",
        "8 --symmetric half-turn --unique              | --unique goes with the usual count only",
        "8 --symmetric half-turn --engine parity       | Only the backtrack engine",
        "8 --symmetric half-turn --plan-version 2      | must be 1 for the backtrack engine",
        "8 --by-column --double-check                  | --double-check is for the total",
        "8 --by-square --json --output DIR/a.svg       | no --json",
        "4..8 --by-square --output DIR/a.svg           | no range",
        "25 --by-square                                | over 4,194,304 units",
        "8 --black-rows 0x133                          | has row 9, but the board has 8",
        "8 --black-rows 33                             | unless it is a mask with 0x",
        "8 --black-rows 0,1                            | from 1 to 8",
        "8 --black-rows 1,,2                           | from 1 to 8"
      })
  void refusals(String arguments, String cause) {
    Run run = run("count " + arguments);
    assertThat(run.err()).contains(cause);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(folder).isEmptyDirectory();
  }
}
