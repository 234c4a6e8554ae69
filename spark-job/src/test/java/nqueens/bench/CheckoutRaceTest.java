package nqueens.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import nqueens.count.Shard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sides are shell scripts that print what a count would. */
@DisabledOnOs(OS.WINDOWS)
class CheckoutRaceTest {
  private static final String UNVERSIONED = "";

  @TempDir private Path folder;

  @Test
  void wholeCountMustBeThePublishedOne() throws Exception {
    assertThat(race(total(92), total(92), 2, "1/1"))
        .contains("round 2: other ", "other / queens, CPU time", "the published one");
    assertThatIOException()
        .isThrownBy(() -> race(total(92), total(91), 1, "1/1"))
        .withMessage("other counted 91, but the published count is 92.");
    assertThatIOException()
        .isThrownBy(() -> race("echo 92", total(92), 1, "1/1"))
        .withMessage("queens printed no count:\n92");
  }

  @Test
  void shardsOfOnePlanMustAgree() throws Exception {
    assertThat(race(part("7", version(1)), part("7", UNVERSIONED), 1, "1/9"))
        .contains("gave the same values", "no side has repeated");
    assertThatIOException()
        .isThrownBy(() -> race(part("7", version(1)), part("8", UNVERSIONED), 1, "1/9"))
        .withMessage("For shard 1/9, other gave 8, but queens gave 7 before.");
  }

  @Test
  void shardsOfTwoVersionsAreNotCompared() throws Exception {
    assertThat(race(part("7", version(2)), part("8", UNVERSIONED), 2, "1/9"))
        .contains("version 2 of 50 units against parity version 1", "NOT compared")
        .contains("Each side repeated");
  }

  @Test
  void eachSideMustRepeatItself() {
    String rising = "$(echo >>'%1$s'; grep -c '' '%1$s')".formatted(folder.resolve("runs"));
    assertThatIOException()
        .isThrownBy(() -> race(part(rising, version(2)), part("8", UNVERSIONED), 2, "1/9"))
        .withMessage("For shard 1/9, queens gave 2, but queens gave 1 before.");
  }

  @Test
  void sidesTakeTurnsOnEachShardWithANewCheckpoint() throws Exception {
    Path log = folder.resolve("log");
    String side =
        "mkdir \"$4\" && echo \"$0 $1 $2 $3\" >>'%s' && %s"
            .formatted(log, part("${2%/*}", UNVERSIONED));
    assertThat(race(side, side, 1, "1/9", "2/9")).contains("sums over the 2 shards");
    assertThat(Files.readAllLines(log))
        .containsExactly(
            "queens --shard 1/9 --checkpoint",
            "other --shard 1/9 --checkpoint",
            "queens --shard 2/9 --checkpoint",
            "other --shard 2/9 --checkpoint");
  }

  @Test
  void cpuTimeIsTheChildrensUserAndSystemTimeInAnyLocale() {
    assertThat(Contender.childSeconds("0m0.001s 0m0.002s\n12m3.250s 0m1,500s\n"))
        .isCloseTo(724.75, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "count 26 --shard 1/9                              | --against",
        "count 28 --against .                              | N must be from 1 to 27",
        "count 28 --against . --shard 10/9                 | A shard is I/K",
        "count 8 --against missing                         | missing is not a checkout",
        "count 8 --against . --jdk missing                 | missing is not a JDK",
        "count 8 --against . --heap 1                      | --heap must be",
        "count 8 --against . --peer true                   | not both",
        "count 8 --against . --threads 1 --master local[1] | cannot go with a master",
        "solve 100 --against .                             | are for count"
      })
  void refusesBadUsage(String line, String problem) {
    StringWriter err = new StringWriter();
    assertThat(Bench.parser().setErr(new PrintWriter(err)).execute(line.split(" "))).isEqualTo(2);
    assertThat(err.toString().lines().findFirst().orElseThrow()).contains(problem);
  }

  private static String total(int count) {
    return echo("'count':'" + count + "'");
  }

  private static String part(String value, String version) {
    return echo(version + "'count':null,'partialCount':'" + value + "'");
  }

  private static String version(int version) {
    return "'planVersion':" + version + ",";
  }

  private static String echo(String fields) {
    String json = "{" + fields + ",'engine':'parity','unitsDone':5,'unitsTotal':50}";
    // Quotes around a name or a value become JSON's. Those around a path stay the shell's.
    return "echo \"" + json.replaceAll("(?<=[{,:])'|'(?=[:,}])", "\\\\\"") + "\"";
  }

  private static String race(String ours, String other, int rounds, String... shards)
      throws Exception {
    StringWriter out = new StringWriter();
    new CheckoutRace(8, Arrays.stream(shards).map(Shard::parse).toList(), new PrintWriter(out))
        .run(shell("queens", ours), shell("other", other), rounds);
    return out.toString();
  }

  private static Contender shell(String name, String script) {
    return new Contender(name, List.of("sh", "-c", script, name), Map.of());
  }
}
