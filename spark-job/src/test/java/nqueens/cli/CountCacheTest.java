package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import nqueens.Published;
import nqueens.Queens;
import nqueens.count.Report;
import nqueens.count.Runner;
import nqueens.count.Tally;
import nqueens.plan.Target;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A long count that was given no checkpoint. One thread is predicted to take minutes for 22. */
class CountCacheTest {
  @TempDir Path home;

  @AfterEach
  void leaveClusterMode() {
    System.clearProperty("spark.submit.deployMode");
  }

  @Test
  void itSaysWhereItIsStoredAndResumesAfterAKill() throws Exception {
    try (Launched first = launch("22", "--partitions", "5000")) {
      first.awaitWhileRunning(
          "a record",
          () ->
              Run.queens("status", stored(), "--json")
                  .out()
                  .matches("(?s).*\"unitsDone\":[1-9].*"));
      assertThat(first.err()).contains("Storing this count in " + stored());
    }
    try (Launched second = launch("22", "--engine", "parity")) {
      second.awaitWhileRunning("the resumption", () -> second.err().contains("Resuming: "));
      second.interrupt();
      assertThat(second.finish().err()).contains("To resume: queens count --threads 1 22");
    }
  }

  @Test
  void itCleansUpOnceTheAnswerIsOutAndOnlyThen() throws Exception {
    Runner knowing =
        (work, settings, listener) -> {
          int[] weights = work.parts().get(0).plan().weights().toArray();
          int light =
              IntStream.range(0, weights.length)
                  .filter(at -> weights[at] <= 4)
                  .findFirst()
                  .orElseThrow();
          List<Tally> tallies =
              IntStream.range(0, weights.length)
                  .mapToObj(at -> new Tally(at, at == light ? Published.all(22) : 0, 1))
                  .toList();
          listener.accept(new Report(Target.ALL, tallies, "made-up", "", "host", ""));
        };
    Queens.counting(22).runner(knowing).checkpoint(stored()).run();

    assertThat(launch("22", "--no-checkpoint", "--timeout", "1ms").finish().exitCode())
        .isEqualTo(3);
    Files.writeString(home.resolve("taken"), "1\n");
    assertThat(launch("22", "--output", "taken").finish().exitCode()).isEqualTo(2);
    assertThat(stored()).isNotEmptyDirectory();

    assertThat(launch("22").finish().out()).isEqualTo(Published.all(22) + "\n");
    assertThat(stored()).doesNotExist();
  }

  @Test
  void aCountThatStoresNothingLeavesNothing() throws Exception {
    assertThat(launch("12").finish().err()).doesNotContain("Storing");
    assertThat(launch("22", "--timeout", "1ms").finish().err()).contains("Nothing was stored");
    assertThat(stored()).doesNotExist();
  }

  @Test
  void itGoesOnWithoutACacheThatCannotBeWritten() throws Exception {
    Files.writeString(home.resolve("queens"), "");
    Run run = launch("22", "--timeout", "1ms").finish();
    assertThat(run.exitCode()).isEqualTo(3);
    assertThat(run.err()).contains("the cache folder cannot be written");
  }

  @ParameterizedTest
  @ValueSource(strings = {"25", "4..25"})
  void aDriverInClusterModeRefusesLongWorkThatWouldBeLost(String boards) {
    System.setProperty("spark.submit.deployMode", "cluster");
    Run refused = Run.queens("count", boards);
    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.out()).isEmpty();
    assertThat(refused.err()).contains("--checkpoint URI, or --no-checkpoint");
    assertThat(Run.queens("count", boards, "--no-checkpoint", "--timeout", "1ms").exitCode())
        .isEqualTo(3);
  }

  private Path stored() {
    return home.resolve("queens/counts/22-parity");
  }

  private Launched launch(String... words) throws IOException {
    List<String> command = new ArrayList<>(CountProcessTest.plainJava("count", "--threads", "1"));
    command.addAll(List.of(words));
    return new Launched(home, Map.of("XDG_CACHE_HOME", home.toString()), command);
  }
}
