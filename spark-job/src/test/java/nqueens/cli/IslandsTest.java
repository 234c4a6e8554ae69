package nqueens.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IslandsTest {
  private static final String RUN = "60 --method ga --islands 3 --population 20 --epoch-length 5";
  private static final String SEEDED = RUN + " --seed 7 --snapshot-every 2";

  @TempDir Path folder;
  private Path checkpoint;

  @BeforeEach
  void nameTheCheckpoint() {
    checkpoint = folder.resolve("checkpoint");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        SEEDED + " --evaluations 2000",
        "60 --method hybrid --islands 4 --topology full --seed 7 --snapshot-every 3"
      })
  void seedGivesOneResultWithAndWithoutSpark(String line) throws IOException {
    IslandTrace inThisJvm = IslandTrace.run(folder, line);

    assertThat(inThisJvm.history().lines()).hasSizeGreaterThan(6);
    assertThat(IslandTrace.run(folder, line, "--master", "local[1]")).isEqualTo(inThisJvm);
    assertThat(IslandTrace.run(folder, line, "--master", "local[2]")).isEqualTo(inThisJvm);
  }

  @Test
  void runResumedTwiceEqualsAnUnbrokenOneAndNeedsNoSeed() throws IOException {
    store(SEEDED + " --generations 13");
    Run second = store(RUN + " --generations 31 --json");

    assertThat(second.json().at("/islands/epochsResumed").asInt()).isEqualTo(2);
    assertThat(second.json().get("seed").asInt()).isEqualTo(7);
    assertThat(IslandTrace.run(folder, RUN, "--checkpoint", checkpoint))
        .isEqualTo(IslandTrace.run(folder, SEEDED));
    assertThat(snapshots()).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"empty", "torn", "flipped"})
  void damagedSnapshotIsReportedKeptAndPassedOver(String damage) throws IOException {
    store(SEEDED + " --generations 20");
    Path newest = snapshots().get(1);
    byte[] bytes = Files.readAllBytes(newest);
    bytes[bytes.length / 2] ^= (byte) (damage.equals("flipped") ? 1 : 0);
    int length = damage.equals("empty") ? 0 : bytes.length - (damage.equals("torn") ? 100 : 0);
    Files.write(newest, Arrays.copyOf(bytes, length));
    Path history = folder.resolve("history.csv");

    Run resumed = Run.queens(IslandTrace.arguments(SEEDED, history, "--checkpoint", checkpoint));

    assertThat(resumed.err()).contains("torn or damaged", "Resuming after epoch 2.");
    assertThat(IslandTrace.of(resumed, history)).isEqualTo(IslandTrace.run(folder, SEEDED));
    assertThat(newest).hasSize(length);
  }

  @ParameterizedTest
  @CsvSource({
    "60 --method, 61 --method, 'N 60, not 61'",
    "ga, hybrid, '--method ga, not hybrid'",
    "--seed 7, --seed 8, '--seed 7, not 8'",
    "--islands 3, --islands 4, '--islands 3, not 4'",
    "--population 20, --population 21, '--population 20, not 21'",
    "--epoch-length 5, --epoch-length 6, '--epoch-length 5, not 6'",
    "--seed 7, --topology none, '--topology ring, not none'",
    "--seed 7, --migrants 1, '--migrants 2, not 1'",
    "--seed 7, --elites 2, '--elites 1, not 2'",
    "--seed 7, --tournament 2, '--tournament 4, not 2'",
    "--seed 7, --crossover order, '--crossover pmx, not order'",
    "--seed 7, --crossover-rate 0.61, '--crossover-rate 0.6, not 0.61'",
    "--seed 7, --mutation-rate 0, '--mutation-rate 0.7, not 0'",
    "--seed 7, --generations 19, past the limit",
    "--seed 7, --evaluations 100, past the limit"
  })
  void otherSettingsAreRefused(String from, String to, String message) throws IOException {
    store(SEEDED + " --generations 20");
    assertRefused(SEEDED.replace(from, to), message);
  }

  @Test
  void folderOfSomethingElseIsRefused() throws IOException {
    Files.writeString(Files.createDirectory(checkpoint).resolve("thesis.txt"), "mine");
    assertRefused(SEEDED, "thesis.txt");
  }

  @Test
  void outputBesideTheSnapshotsDoesNotHinderResuming() {
    Run.queens(
        IslandTrace.arguments(
            SEEDED + " --generations 20", checkpoint.resolve("h.csv"), "--checkpoint", checkpoint));

    assertThat(checkpoint.resolve("h.csv")).exists();
    assertThat(store(SEEDED).err()).contains("Resuming after epoch 4.");
  }

  @Test
  void laterFormatIsRefused() throws IOException {
    store(SEEDED + " --generations 20");
    Path newest = snapshots().get(1);
    String file = Files.readString(newest, ISO_8859_1).replaceFirst("snapshot 1", "snapshot 2");
    String content = file.substring(0, file.lastIndexOf("crc32 "));
    CRC32 crc = new CRC32();
    crc.update(content.getBytes(ISO_8859_1));
    Files.writeString(newest, content + "crc32 %08x\n".formatted(crc.getValue()), ISO_8859_1);

    assertRefused(SEEDED, "later release");
  }

  /** The fixtures are never regenerated: they stand for what users have stored. */
  @ParameterizedTest
  @CsvSource({
    "ga, 40 --method ga --islands 2 --population 10",
    "hybrid, 40 --method hybrid --islands 2 --population 10 --crossover order --topology full"
  })
  void snapshotOfVersion1ResumesToItsRecordedEnd(String name, String line) throws Exception {
    Path fixture = Path.of(getClass().getResource("/islands/version-1/" + name).toURI());
    Files.createDirectory(checkpoint);
    for (Path file : files(fixture.resolve("checkpoint"))) {
      Files.copy(file, checkpoint.resolve(file.getFileName()));
    }
    Path history = folder.resolve("history.csv");

    Run resumed = Run.queens(IslandTrace.arguments(line, history, "--checkpoint", checkpoint));

    assertThat(resumed.json().at("/islands/epochsResumed").asInt()).isEqualTo(3);
    assertThat(resumed.json().get("solved").asBoolean()).isTrue();
    assertThat(history).hasSameTextualContentAs(fixture.resolve("history.csv"));
  }

  private void assertRefused(String line, String message) throws IOException {
    List<Path> before = snapshots();
    Run run = store(line);

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(snapshots()).isEqualTo(before);
  }

  private Run store(String line) {
    Object[] more = {"--checkpoint", checkpoint};
    return Run.queens(Stream.of(("solve " + line).split(" "), more).flatMap(Stream::of).toArray());
  }

  private List<Path> snapshots() throws IOException {
    return files(checkpoint);
  }

  private static List<Path> files(Path parent) throws IOException {
    try (Stream<Path> files = Files.list(parent)) {
      return files.sorted().toList();
    }
  }
}
