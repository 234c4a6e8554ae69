package nqueens.cli;

import static nqueens.cli.Run.queens;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckpointCommandsTest {
  private static final String TOTAL = "73712";

  @TempDir Path root;
  private Path folder;
  private Path other;

  @BeforeEach
  void nameFolders() {
    folder = root.resolve("a folder");
    other = root.resolve("other");
  }

  @Test
  void shardIsNeverShownAsTheTotalAndShardsMerge() {
    Run first = count(folder, "--shard", "1/2");
    assertThat(first.exitCode()).isZero();
    assertThat(first.out()).isEmpty();
    JsonNode second = count(other, "--shard", "2/2", "--json").json();
    assertThat(second.get("count").isNull()).isTrue();
    assertThat(second.get("complete").asBoolean(true)).isFalse();

    JsonNode part = queens("status", folder, "--json").json();
    assertThat(part.get("count").isNull()).isTrue();
    assertThat(part.get("gaps").longValue()).isPositive();
    assertThat(part.get("partialCount").asLong() + second.get("partialCount").asLong())
        .hasToString(TOTAL);
    assertThat(queens("status", folder).out()).contains("left", "gaps", "not the total");
    assertThat(queens("status", folder, other, folder).out()).contains("count     " + TOTAL);
  }

  @Test
  void resumeTakesWhatIsNotGivenAndMayRunAnotherWay() {
    count(folder, "--depth", 3, "--block", "1,1", "--shard", "1/3");
    queens("count", "--checkpoint", folder, "--shard", "2/3", "--threads", 3);
    JsonNode json = queens("count", "--checkpoint", folder, "--partitions", 5, "--json").json();
    assertThat(json.get("engine").textValue()).isEqualTo("backtrack");
    assertThat(json.get("unitsResumed").doubleValue() / json.get("unitsTotal").doubleValue())
        .isBetween(0.6, 0.7);
    assertThat(json.get("count").textValue() + "\n")
        .isEqualTo(queens("count", 13, "--block", "1,1").out());
  }

  @Test
  void uniqueAddedLaterReusesTheMainCount() throws IOException {
    JsonNode main = count(folder, "--json").json();
    JsonNode both = count(folder, "--unique", "--json").json();
    assertThat(both.get("unitsResumed")).isEqualTo(main.get("unitsTotal"));
    assertThat(both.get("unique").textValue()).isEqualTo("9233");

    Map<Path, String> before = Tampering.files(folder);
    assertThat(count(folder).out()).isEqualTo(TOTAL + "\n");
    assertThat(queens("count", "--checkpoint", folder).out()).isEqualTo(TOTAL + "\n9233\n");
    assertThat(Tampering.files(folder)).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"12", "13 --engine parity", "13 --depth 3", "13 --queen 1,2"})
  void anotherCountIsRefusedAndTheFolderUntouched(String given) throws IOException {
    count(folder, "--depth", 2, "--shard", "1/2");
    Object[] words = Stream.of(("count " + given).split(" ")).toArray();
    assertRefused("depth 2", concat(words, "--checkpoint", folder));
    queens(concat(words, "--checkpoint", other));
    assertRefused("cannot be merged", "status", folder, other);
  }

  @Test
  void newerFormatIsRefused() throws IOException {
    count(folder, "--shard", "1/2");
    Files.writeString(folder.resolve("tallies-z.tsv"), "queens-checkpoint 7\n?\n");
    assertRefused("format 7", "count", 13, "--checkpoint", folder);
  }

  @Test
  void folderOfOtherFilesIsRefused() throws IOException {
    Path thesis = Files.writeString(Files.createDirectory(folder).resolve("thesis.tex"), "");
    assertRefused("thesis.tex", "count", 13, "--checkpoint", folder);
    Files.writeString(folder.resolve("tallies-of-my-own.tsv"), "1\t2\n");
    assertRefused("thesis.tex", "count", 13, "--checkpoint", folder);
    Files.move(thesis, folder.resolve(".DS_Store"));
    assertThat(count(folder).out()).isEqualTo(TOTAL + "\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"nohup.out", "tallies-x.tsv~", ".tallies-x.tsv.Ab3dE9"})
  void strayFileInACheckpointIsNotedAndLeftAlone(String name) throws IOException {
    count(folder, "--shard", "1/2");
    Path stray = Files.writeString(folder.resolve(name), "mine");
    for (Run run : List.of(count(folder), queens("status", folder), queens("audit", folder))) {
      assertThat(run.exitCode()).as(run.err()).isZero();
      assertThat(run.err()).contains("no part of a checkpoint: " + stray);
    }
    assertThat(stray).hasContent("mine");
  }

  @Test
  void emptyShardSaysSoAndIsNotAudited() {
    for (int run = 0; run < 2; run++) {
      Run empty = queens("count", 8, "--checkpoint", folder, "--shard", "7/9");
      assertThat(empty.exitCode()).isZero();
      assertThat(empty.err()).contains("K is too large: the count has work for 6 shards");
    }
    assertThat(queens("count", 8, "--checkpoint", other, "--shard", "6/6").err())
        .doesNotContain("too large");
    Run audit = queens("audit", folder);
    assertThat(audit.exitCode()).isOne();
    assertThat(audit.out()).contains("N = 8", "NOT AUDITED").doesNotContain("passed", "equal");
  }

  @Test
  void contradictedTotalIsNeverTheAnswer() throws IOException {
    assertThat(count(folder).err()).contains("matches OEIS A000170");
    assertThat(queens("status", folder).out()).contains("matches OEIS A000170");
    Tampering.alter(folder, 5, true);
    Path answer = root.resolve("answer");
    List<Run> runs =
        new ArrayList<>(
            List.of(
                count(folder),
                count(folder, "--json", "--output", answer),
                queens("certify", folder, "--output", answer)));
    assertThat(runs).extracting(Run::out).containsOnly("");
    runs.addAll(List.of(queens("status", folder), queens("status", folder, "--json")));
    for (Run run : runs) {
      assertThat(run.exitCode()).isEqualTo(4);
      assertThat(run.out()).doesNotContain("7371", "7372");
      assertThat(run.err()).contains("8 above OEIS A000170", "audit").doesNotContain("resume");
    }
    assertThat(answer).doesNotExist();
  }

  @Test
  void folderThatCannotBeWrittenIsFoundBeforeCounting() throws IOException {
    Path inTheWay = Files.writeString(other, "");
    Run run = queens("count", 26, "--checkpoint", inTheWay.resolve("q26"));
    assertThat(run.exitCode()).isEqualTo(4);
    assertThat(run.err()).contains(other.toString()).containsIgnoringCase("not a");
  }

  @Test
  void damagedRecordIsReportedAndCountedAgain() throws IOException {
    long units = count(folder, "--json").json().get("unitsTotal").longValue();
    Tampering.alter(folder, 5, false);
    assertThat(queens("status", folder).out()).contains("gaps      units 5\n");
    assertThat(queens("audit", folder).exitCode()).isOne();

    Run resumed = count(folder, "--json");
    assertThat(resumed.err()).contains("1 torn or damaged line");
    assertThat(resumed.json().get("unitsResumed").longValue()).isEqualTo(units - 1);
    assertThat(resumed.json().get("count").textValue()).isEqualTo(TOTAL);
    assertThat(queens("audit", folder).exitCode()).isZero();
  }

  @Test
  void twoValuesForOneUnitAreALoudErrorThatAnAuditSettles() throws IOException {
    count(folder);
    count(other);
    Tampering.alter(other, 5, true);
    Run status = queens("status", folder, other);
    assertThat(status.exitCode()).isEqualTo(4);
    assertThat(status.out()).doesNotContain("count  ", "so far");
    assertThat(status.err()).contains("CONFLICT: unit 5 ");

    Run audit = queens("audit", folder, other, "--units", 1, "--json");
    assertThat(audit.exitCode()).isOne();
    assertThat(audit.json().get("mismatches")).hasSize(1);
    assertThat(audit.json().at("/mismatches/0/file").textValue()).startsWith(other.toString());

    for (Path file : Tampering.files(other).keySet()) {
      Files.copy(file, folder.resolve(file.getFileName()));
    }
    assertThat(count(folder).out()).isEqualTo(TOTAL + "\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"parity", "backtrack"})
  void alteredRecordIsCaughtWhenItIsSampled(String engine) throws IOException {
    String kernel = count(folder, "--engine", engine, "--json").json().get("kernel").textValue();
    Tampering.alter(folder, 5, true);
    assertThat(queens("audit", folder, "--unit", "0-4,6").out())
        .contains("all equal", "WRONG      the total is 8 above")
        .endsWith("FAILED\n");
    Run caught = queens("audit", folder, "--unit", 5, "--kernel", kernel);
    assertThat(caught.exitCode()).isOne();
    assertThat(caught.err()).startsWith("Recounting 1 of");
    assertThat(caught.out()).contains("MISMATCH   unit 5:", "FAILED");
    assertThat(queens("audit", folder, "--all").exitCode()).isOne();
  }

  @Test
  void auditPicksRecords() throws IOException {
    count(folder, "--unique");
    String host =
        String.join("", Tampering.files(folder).values())
            .lines()
            .filter(line -> line.startsWith("all\t"))
            .findFirst()
            .orElseThrow()
            .split("\t")[7];
    assertThat(recounted("--units", 7, "--host", host, "--master", "local[2]")).isEqualTo(7);
    assertThat(recounted("--unit", "half-turn:1-3,2")).isEqualTo(4);
    assertRefused(host, "audit", folder, "--host", "nobody");
    assertRefused("No stored record", "audit", folder, "--kernel", "abacus");
    assertRefused("within 0-", "audit", folder, "--unit", "99999999");
    assertRefused("within 0-", "audit", folder, "--unit", "3-x");
    assertRefused("--unit", "audit", folder, "--unit", ",");
  }

  @Test
  void twoDriversOnOneFolderBothEndRight() {
    Object[] words = {"count", 15, "--engine", "backtrack", "--threads", 1, "--checkpoint", folder};
    CompletableFuture<Run> first = CompletableFuture.supplyAsync(() -> queens(words));
    assertThat(queens(words).out()).isEqualTo(first.join().out()).isEqualTo("2279184\n");
  }

  private int recounted(Object... options) {
    Object[] words = {"audit", folder, "--json"};
    return queens(concat(words, options)).json().get("unitsRecounted").intValue();
  }

  private void assertRefused(String reason, Object... words) throws IOException {
    Map<Path, String> before = Tampering.files(folder);
    Run run = queens(words);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(reason);
    assertThat(Tampering.files(folder)).isEqualTo(before);
  }

  private static Run count(Path checkpoint, Object... options) {
    return queens(concat(new Object[] {"count", 13, "--checkpoint", checkpoint}, options));
  }

  private static Object[] concat(Object[] first, Object... more) {
    return Stream.concat(Stream.of(first), Stream.of(more)).toArray();
  }
}
