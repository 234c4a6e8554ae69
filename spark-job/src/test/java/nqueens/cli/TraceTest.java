package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nqueens.cli.console.JsonLines;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TraceTest {
  @TempDir Path folder;

  @Test
  void textComesBeforeTheAnswerOnStandardOutput() {
    assertThat(Run.queens("solve", 4, "--trace", "-", "--format", "list").out())
        .startsWith("Backtracking, N = 4\n")
        .contains(
            """
               1  place (1,1)
               2  reject (2,1): the queen on (1,1) attacks it along a column
               3  reject (2,2): the queen on (1,1) attacks it along a diagonal
            """,
            "\n   9  undo (2,3): the next row has no square left to try\n")
        .endsWith(
            "  30  place (4,3)\n\nIt tried 26 squares. Solved.\n"
                + Run.queens("solve", 4, "--format", "list").out());
  }

  @ParameterizedTest
  @CsvSource({"3, 18, impossible", "4, 26, solved", "8, 876, solved"})
  void eachLineOfBacktrackingIsAStepWithASquare(int n, int tried, String outcome)
      throws IOException {
    List<JsonNode> steps = trace(n + "");

    assertThat(steps)
        .allSatisfy(
            step -> {
              assertThat(step.get("action").asText()).isIn("place", "reject", "undo");
              assertThat(step.get("row").asInt()).isBetween(1, n);
              assertThat(step.get("column").asInt()).isBetween(1, n);
            });
    assertThat(steps).filteredOn(step -> !action(step).equals("undo")).hasSize(tried);
    assertThat(steps.get(1).get("attacker")).hasToString("{\"row\":1,\"column\":1}");
    assertThat(steps).filteredOn(step -> step.has("outcome")).containsExactly(last(steps));
    assertThat(last(steps).get("outcome").asText()).isEqualTo(outcome);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "8 --queen b4 --block d5",
        "8 --evaluations 20",
        "12 --method hill-climb --seed 1 --sideways 1",
        "12 --method hill-climb --seed 1 --neighbourhood move --evaluations 400",
        "12 --method ga --seed 1",
        "20 --method hybrid --seed 1",
        "12 --method ga --seed 1 --islands 3 --topology full --threads 2",
        "12 --method ga --seed 1 --islands 3 --evaluations 7",
        "50 --seed 1",
        "3 --method ga --seed 1"
      })
  void noFormChangesTheResultAndARerunKeepsTheFile(String search) {
    Run plain = Run.in(folder, "solve " + search + " --json");
    for (String name : List.of("t.txt", "t.jsonl", "t.HTML", "t.txt", "t.jsonl", "t.HTML")) {
      boolean again = Files.exists(folder.resolve(name));
      Run traced = Run.in(folder, "solve " + search + " --json --trace DIR/" + name);

      assertThat(traced.exitCode()).as(traced.err()).isEqualTo(plain.exitCode());
      assertThat(withoutTime(traced)).isEqualTo(withoutTime(plain));
      assertThat(traced.err().contains("already holds")).isEqualTo(again);
    }
    assertThat(folder.resolve("t.HTML")).content().startsWith("<!DOCTYPE html>");
  }

  @Test
  void aClimbMarksSidewaysMovesAndRestartsAndSaysWhyItStopped() throws IOException {
    Files.writeString(folder.resolve("start"), "[0, 7, 2, 1, 4, 5, 3, 6]");
    List<JsonNode> steps = trace("--start DIR/start --seed 1 --sideways 2");

    assertThat(steps)
        .extracting(TraceTest::action)
        .containsExactly(
            "start", "move", "move", "move", "move", "stop", "restart", "move", "move", "move",
            "stop");
    assertThat(steps.subList(0, 6))
        .extracting(step -> step.get("fitness").asInt())
        .containsExactly(40, 50, 54, 54, 54, 54);
    assertThat(steps.subList(1, 5))
        .extracting(step -> step.get("sideways").asBoolean())
        .containsExactly(false, false, true, true);
    assertThat(steps.get(1).get("rows")).hasToString("[3,5]");
    assertThat(steps.get(5).get("end").asText()).isEqualTo("plateau");
    assertThat(last(steps).get("end").asText()).isEqualTo("optimum");
  }

  @Test
  void generationsAgreeWithTheHistoryAndShowAnExample() throws IOException {
    List<JsonNode> steps = trace("16 --method ga --seed 1 --history DIR/h.csv");

    List<String> history = Files.readAllLines(folder.resolve("h.csv"));
    assertThat(steps).hasSize(history.size() - 1);
    for (JsonNode step : steps) {
      assertThat(history.get(step.get("step").asInt()))
          .startsWith(
              step.get("generation")
                  + ","
                  + step.get("evaluations")
                  + ","
                  + step.get("best")
                  + ",");
      assertThat(step.get("columns")).hasSize(16);
    }
    for (int at = 1; at < steps.size(); at++) {
      JsonNode example = steps.get(at).get("example");
      if (steps.get(at).get("best").asLong() > steps.get(at - 1).get("best").asLong()) {
        assertThat(example.get(example.size() - 1).get("columns"))
            .isEqualTo(steps.get(at).get("columns"));
      } else {
        assertThat(example.findValuesAsText("operator"))
            .containsExactly("selection", "selection", "crossover", "mutation");
      }
    }
  }

  @Test
  void islandsGiveTheSameTraceOnSpark() throws IOException {
    String search = "24 --method ga --islands 3 --population 10 --seed 1 --generations 36";
    List<JsonNode> steps = trace(search);
    Files.delete(folder.resolve("t.jsonl"));

    assertThat(trace(search + " --master local[2]")).isEqualTo(steps);
    assertThat(steps)
        .extracting(TraceTest::action)
        .containsExactly("epoch", "epoch", "migrate", "epoch", "migrate", "epoch");
    JsonNode migrant = steps.get(2).get("migrants").get(0);
    assertThat(List.of(migrant.get("from").asInt(), migrant.get("to").asInt()))
        .containsExactly(3, 1);
    assertThat(migrant.get("fitness")).isEqualTo(steps.get(1).get("islands").get(2).get("best"));
  }

  @Test
  void aResumedRunIsTracedFromItsSnapshot() throws IOException {
    String search =
        "60 --method ga --islands 2 --population 10 --seed 1 --epoch-length 2 --checkpoint DIR/c";
    Run.in(folder, "solve " + search + " --generations 4");

    assertThat(trace(search + " --generations 6"))
        .extracting(step -> action(step) + step.get("epoch"))
        .containsExactly("epoch2", "migrate2", "epoch3");
    Run again = Run.in(folder, "solve " + search + " --generations 6 --trace DIR/t.jsonl");
    assertThat(again.exitCode()).isEqualTo(3);
    assertThat(again.err()).contains("already holds");
  }

  @ParameterizedTest
  @CsvSource({"--method hill-climb, true", "--method ga --islands 2 --checkpoint DIR/c, false"})
  void anInterruptedSearchLeavesItsStepsUnlessItCanResume(String options, boolean written) {
    // Ctrl-C comes with the first note, which is the seed.
    Run run =
        Run.interruptedAtFirstNote(
            "", ("solve 300 --trace DIR/t " + options).replace("DIR", folder.toString()));

    assertThat(run.exitCode()).isEqualTo(130);
    if (written) {
      assertThat(folder.resolve("t")).content().endsWith("The search was interrupted.\n");
    } else {
      assertThat(folder.resolve("t")).doesNotExist();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "16, on steps",
    "2000 --method ga --population 2 --generations 600 --seed 1, of 16 MiB"
  })
  void pastALimitTheTraceIsCutAndTheSearchGoesOn(String search, String limit) throws IOException {
    Run run = Run.in(folder, "solve " + search + " --json --trace DIR/t.jsonl");

    List<String> lines = Files.readAllLines(folder.resolve("t.jsonl"));
    assertThat(lines)
        .hasSizeLessThanOrEqualTo(100_001)
        .last()
        .asString()
        .contains("\"action\":\"cut\"", "at its limit " + limit);
    assertThat(Files.size(folder.resolve("t.jsonl"))).isLessThan(17 << 20);
    assertThat(run.err()).contains("The trace was cut");
    assertThat(withoutTime(run))
        .isEqualTo(withoutTime(Run.in(folder, "solve " + search + " --json")));
  }

  @Test
  void saysSoWhereTheAnswerIsNotTheTextbooks() {
    assertThat(Run.queens("solve", 8, "--block", "c3", "--trace", "-").out())
        .contains(
            "It tried 876 squares and found [1 5 8 6 3 7 2 4]. The answer is from a faster search");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "4 --trace - --json | --trace and this answer cannot go to the same place",
        "4 --trace - --format svg | --trace and this answer cannot go to the same place",
        "4 --trace DIR/a --output DIR/./a | --trace and this answer cannot go to the same place",
        "8 --method ga --trace DIR/a --history DIR/a | --trace and --history cannot go to the same place",
        "100001 --trace DIR/a | --trace takes N up to 100000",
        "4 --trace DIR/kept | already exists, and is never overwritten"
      })
  void refusesBeforeTheSearch(String arguments, String message) throws IOException {
    Path kept = Files.writeString(folder.resolve("kept"), "Backtracking, N = 40\n");

    Run run = Run.in(folder, "solve " + arguments);

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(run.out()).isEmpty();
    assertThat(folder.toFile().list()).containsExactly("kept");
    assertThat(kept).hasContent("Backtracking, N = 40\n");
  }

  @Test
  void anotherTraceIsKeptAndTheAnswerIsStillPrinted() throws IOException {
    Run.in(folder, "solve 4 --trace DIR/t.jsonl");
    String before = Files.readString(folder.resolve("t.jsonl"));

    Run run = Run.in(folder, "solve 5 --trace DIR/t.jsonl");

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.out()).isEqualTo(Run.queens("solve", 5).out());
    assertThat(folder.resolve("t.jsonl")).hasContent(before);
  }

  private List<JsonNode> trace(String search) throws IOException {
    Run run = Run.in(folder, "solve " + search + " --trace DIR/t.jsonl");
    assertThat(run.exitCode()).as(run.err()).isIn(0, 1, 3);
    return JsonLines.parse(Files.readString(folder.resolve("t.jsonl")));
  }

  private static JsonNode withoutTime(Run run) {
    return ((ObjectNode) run.json()).without("seconds");
  }

  private static String action(JsonNode step) {
    return step.get("action").asText();
  }

  private static JsonNode last(List<JsonNode> steps) {
    return steps.get(steps.size() - 1);
  }
}
