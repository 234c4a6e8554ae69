package nqueens.cli;

import static nqueens.cli.Run.queens;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Folders that a release wrote, which every later release must finish. Never write them again. */
class StoredCheckpointsTest {
  private static final Path FIXTURES =
      Path.of(System.getProperty("queens.root"), "spark-job/src/test/resources/checkpoints-1");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "parity-16-unique, 14772512 1846955",
    "parity-15, 2279184",
    "parity-v2-15, 2279184",
    "../checkpoints-3/parity-v3-17, 95815104",
    "parity-12-queen, 500",
    "backtrack-12-unique, 14200 1787",
    "backtrack-12-queen, 500"
  })
  void firstOfThreeShardsIsAuditedAndFinished(String name, String answer) throws IOException {
    firstOfThreeShardsIsAudited(name);
    assertThat(queens("count", "--checkpoint", folder).out())
        .isEqualTo(answer.replace(' ', '\n') + "\n");
  }

  private void firstOfThreeShardsIsAudited(String name) throws IOException {
    copy(FIXTURES.resolve(name));

    assertThat(queens("audit", folder, "--all", "--master", "none").out())
        .contains("all intact", "all equal");
    JsonNode shard = queens("count", "--checkpoint", folder, "--shard", "1/3", "--json").json();
    assertThat(shard.get("unitsResumed").longValue()).isPositive();
    assertThat(shard.get("unitsDone")).isEqualTo(shard.get("unitsResumed"));
  }

  @ParameterizedTest
  @CsvSource({
    "by-column-10, 10 --by-column",
    "by-square-7-backtrack, 7 --by-square",
    "half-turn-12, 12 --symmetric half-turn",
    "black-rows-16, 16 --black-rows 0x33cc"
  })
  void theOtherCountsKeepTheirUnits(String name, String question) throws IOException {
    firstOfThreeShardsIsAudited("../checkpoints-3/" + name);
    assertThat(queens("count", "--checkpoint", folder).out())
        .isEqualTo(Run.in(folder, "count " + question).out());
  }

  @Test
  void formatsMixAndTheOlderFilesStayAsTheyWere() throws IOException {
    copy(FIXTURES.resolve("parity-15"));
    Map<Path, String> older = Tampering.files(folder);
    assertThat(queens("status", folder, "--by-shard").out()).contains("No shard is recorded");
    copy(FIXTURES.resolveSibling("checkpoints-2/parity-15-second-shard"));
    assertThat(queens("status", folder, "--json").json().get("shards").findValuesAsText("state"))
        .containsExactly("done", "done", "absent");

    // So many runs lead to merges.
    for (int shard = 1; shard <= 24; shard++) {
      queens("count", "--checkpoint", folder, "--shard", shard + "/24");
    }
    assertThat(queens("status", folder).out()).contains("count     2279184");
    assertThat(Tampering.files(folder)).containsAllEntriesOf(older);
  }

  @Test
  void thePageOfFormat1DoesNotClaimThatAllIsInHand(@TempDir Path output) {
    Path page = output.resolve("status.html");
    queens("status", FIXTURES.resolve("parity-15"), "--output", page);
    assertThat(page).content().contains("do not say which shards").doesNotContain("no new run");
  }

  @Test
  void aCertificateSaysThatFormat1HadNoSelfChecks(@TempDir Path output) throws IOException {
    copy(FIXTURES.resolve("parity-15"));
    queens("count", "--checkpoint", folder);
    Run run = queens("certify", folder, "--probes", 50_000, "--output", output);
    assertThat(run.err()).contains("without self-checks");
    assertThat(output.resolve("certificate.html")).content().contains("without self-checks");
  }

  @Test
  void tornShardOfFormat1PassesOnceItIsResumed() throws IOException {
    copy(FIXTURES.resolve("parity-15"));
    Files.writeString(folder.resolve("tallies-torn.tsv"), "queens-checkpoint 1\nall\t");
    assertThat(queens("audit", folder, "--units", 1).exitCode()).isOne();
    queens("count", "--checkpoint", folder, "--shard", "1/3");
    assertThat(queens("audit", folder, "--units", 1).exitCode()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"parity-27, 634014", "parity-28, 639400", "parity-v2-28, 199478"})
  void largePlansKeepTheirSize(String name, long units) {
    Run status = queens("status", FIXTURES.resolve(name), "--json");
    assertThat(status.json().get("unitsTotal").longValue()).isEqualTo(units);
  }

  @Test
  void bothPlansResumeBesideTheirAuditsFaultsAndRepairs() throws IOException {
    copy(FIXTURES.resolveSibling("checkpoints-2/parity-15-both-plans"));
    JsonNode stored = queens("status", folder, "--json").json();
    assertThat(stored.get("damagedFiles").intValue()).isZero();
    assertThat(stored.get("unitsConfirmed").intValue()).isEqualTo(5);
    assertThat(stored.at("/otherPlan/unitsConfirmed").intValue()).isEqualTo(3);
    assertThat(stored.at("/faults/0/host").textValue()).isEqualTo("node-3");

    queens("count", "--checkpoint", folder);
    assertThat(queens("count", "--checkpoint", folder, "--double-check").out())
        .isEqualTo("2279184\n");
    assertThat(queens("status", folder).out()).contains("both plans give the same total");
  }

  @Test
  void aFileThatFormat2SetAsideStaysSoIfASyncBringsItBack() throws IOException {
    copy(FIXTURES.resolveSibling("checkpoints-2/parity-15-both-plans"));
    JsonNode before = queens("status", folder, "--json").json().get("hosts");
    for (Path file : Tampering.files(folder).keySet()) {
      if (file.getFileName().toString().startsWith("set-aside")) {
        Files.copy(file, folder.resolve("tallies-back.tsv"));
      }
    }
    assertThat(queens("status", folder, "--json").json().get("hosts")).isEqualTo(before).hasSize(1);
  }

  @Test
  void aValueThatFormat2ProvedWrongDiscreditsItsHost() throws IOException {
    // That release found one of cedar's two wrong records, and then gave a total 8 too high.
    copy(FIXTURES.resolveSibling("checkpoints-2/parity-10-half-repaired"));
    assertThat(queens("status", folder).out()).contains("DISTRUST  host cedar", "not the total");
    assertThat(queens("count", "--checkpoint", folder).out())
        .isEqualTo(queens("count", 10, "--block", "1,2").out());
  }

  @Test
  void format3KeepsItsVerdictsAndHeals() throws IOException {
    copy(FIXTURES.resolveSibling("checkpoints-3/parity-13-distrust"));
    JsonNode stored = queens("status", folder, "--json").json();
    assertThat(stored.get("damagedFiles").intValue()).isZero();
    assertThat(stored.get("distrusted").findValuesAsText("host")).containsExactly("birch", "cedar");
    assertThat(stored.get("distrusted").findValuesAsText("unitsWaiting"))
        .containsExactly("18", "0");
    assertThat(stored.at("/distrusted/1/unitsCountedTwice").intValue()).isPositive();
    assertThat(queens("count", "--checkpoint", folder).out()).isEqualTo("73712\n");
  }

  @Test
  void aPartOfAShardKeepsItsUnits() throws IOException {
    copy(FIXTURES.resolveSibling("checkpoints-3/parity-13-part"));
    assertThat(queens("status", folder, "--json").json().get("shards").findValuesAsText("state"))
        .containsExactly("absent", "absent", "done", "absent", "absent");
    assertThat(queens("count", "--checkpoint", folder).out()).isEqualTo("73712\n");
  }

  private void copy(Path stored) throws IOException {
    for (Path file : Tampering.files(stored).keySet()) {
      Files.copy(file, folder.resolve(file.getFileName()));
    }
  }
}
