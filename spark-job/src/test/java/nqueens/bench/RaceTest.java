package nqueens.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import nqueens.Published;
import nqueens.bench.Task.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class RaceTest {
  @Test
  void theBaselineCountsRight() {
    IntStream.rangeClosed(1, 11)
        .forEach(n -> assertThat(TextbookCounter.count(n)).isEqualTo(Published.all(n)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "COUNT | 12 | Result: 14200 Elapsed: 0.1 s | RIGHT",
        "COUNT | 12 | 14,200 solutions.            | RIGHT",
        "COUNT | 12 | 12,14200,31                  | RIGHT",
        "COUNT | 12 | 142000                       | WRONG",
        "COUNT | 12 | 14199 in 0.14200 s           | WRONG",
        "SOLVE | 4  | 2 4 1 3                      | RIGHT",
        "SOLVE | 4  | n = 4: [1, 3, 0, 2]          | RIGHT",
        "SOLVE | 4  | 1 2 3 4                      | WRONG",
        "SOLVE | 4  | 2 4 1 9                      | WRONG",
        "SOLVE | 4  | run time: 0.5                | ABSENT"
      })
  void judgesAnswers(Task task, int n, String output, Verdict verdict) {
    assertThat(task.judge(n, output)).isEqualTo(verdict);
  }

  @Test
  void givesTheMedianAndTheRange() {
    assertThat(Race.spread(9, 1, 2)).isEqualTo("median 2.000, from 1.000 to 9.000");
  }

  @Test
  void printsARatioOnlyForRightAnswers() throws Exception {
    assertThat(race(Task.COUNT, "echo 2", "echo 2")).contains("round 2", "peer / queens", "Every");
    assertThatIOException()
        .isThrownBy(() -> race(Task.COUNT, "echo 2", "echo 3"))
        .withMessage("peer gave a wrong answer:\n3");
    assertThatIOException()
        .isThrownBy(() -> race(Task.COUNT, "echo 2; echo oops >&2; exit 4", "echo 2"))
        .withMessage("ours exited with 4:\noops");
  }

  @Test
  void onlyThePeerMayKeepItsPlacementToItself() throws Exception {
    assertThat(race(Task.SOLVE, "echo 2 4 1 3", "true")).contains("unchecked");
    assertThatIOException().isThrownBy(() -> race(Task.SOLVE, "true", "echo 2 4 1 3"));
  }

  @Test
  void scalingComparesCountingTimes() throws Exception {
    assertThat(scaling("2", 0).replaceAll(" +", " "))
        .contains(
            "\n 1 13.00 1.00 1.00 1.00 100%\n 2 7.00 1.86 1.86 1.86 93%\n 4 4.00 3.25 3.25 3.25 81%\n 6 3.00 4.33");
    assertThatIOException().isThrownBy(() -> scaling("3", 0)).withMessageContaining("published");
    assertThatIOException()
        .isThrownBy(() -> scaling("2", 1))
        .withMessageContaining("gave 0 task slots");
  }

  private static String scaling(String count, int slotsShort) throws Exception {
    String json =
        "echo '{\"count\":\"%s\",\"seconds\":99,\"countingSeconds\":%s,\"cluster\":{\"slots\":%s}}'";
    StringWriter out = new StringWriter();
    new Scaling(
            4,
            cores -> shell("ours", json.formatted(count, 1 + 12 / cores, cores - slotsShort)),
            new PrintWriter(out))
        .run(6, 1);
    return out.toString();
  }

  private static String race(Task task, String ours, String peer) throws Exception {
    StringWriter out = new StringWriter();
    new Race(task, 4, shell("ours", ours), shell("peer", peer), new PrintWriter(out)).run(2);
    return out.toString();
  }

  private static Contender shell(String name, String command) {
    return new Contender(name, List.of("sh", "-c", command), Map.of());
  }
}
