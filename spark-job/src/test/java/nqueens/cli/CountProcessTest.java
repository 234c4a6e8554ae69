package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nqueens.cli.console.JsonLines;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own can show. */
class CountProcessTest {
  private static final List<String> LOOPBACK =
      List.of("0100007F:", "0000000000000000FFFF00000100007F:");

  @TempDir Path folder;

  /** Returns how many units a folder holds, while drivers may be writing to it. */
  static long unitsStored(Object checkpoint) {
    Run status = Run.queens("status", checkpoint, "--json");
    return status.exitCode() == 0 ? status.json().get("unitsDone").longValue() : 0;
  }

  @Test
  void killedTwiceItStillEndsRight() throws Exception {
    Path stored = folder.resolve("q17");
    Object[] words = {
      "count",
      17,
      "--engine",
      "backtrack",
      "--threads",
      1,
      "--partitions",
      200,
      "--checkpoint",
      stored
    };
    for (int kill = 0; kill < 2; kill++) {
      long before = unitsStored(stored);
      try (Launched count = Launched.queens(folder, List.of(), words)) {
        count.awaitWhileRunning("a record", () -> unitsStored(stored) > before);
      }
    }
    long survived = unitsStored(stored);
    Run last = Run.queens("count", "--checkpoint", stored, "--json", "--master", "none");
    assertThat(last.json().get("unitsResumed").longValue())
        .isEqualTo(survived)
        .isLessThan(last.json().get("unitsTotal").longValue());
    assertThat(last.json().get("count").textValue()).isEqualTo("95815104");
  }

  @Test
  void longCountWarnsListensOnLoopbackAndTellsHowToResume() throws Exception {
    Path stored = folder.resolve("it's");
    Object[] words = {
      "count",
      20,
      "--engine",
      "backtrack",
      "--master",
      "local",
      "--partitions",
      9000,
      "--json",
      "--checkpoint",
      stored
    };
    try (Launched count = Launched.queens(folder, List.of(), words)) {
      count.awaitWhileRunning("a record", () -> unitsStored(stored) > 0);
      assertThat(listeningAddresses(count.handle().pid()))
          .allMatch(address -> LOOPBACK.stream().anyMatch(address::startsWith));
      count.interrupt();
      Run run = count.finish();
      assertThat(run.exitCode()).isEqualTo(130);
      assertThat(run.json().get("count").isNull()).isTrue();
      assertThat(run.json().get("unitsDone").longValue()).isEqualTo(unitsStored(stored));
      assertThat(run.err())
          .contains("This will take roughly", "To resume: queens count 20 --engine backtrack")
          .endsWith("--checkpoint '" + folder + "/it'\\''s'\n")
          .doesNotContain("INFO", "Exception");
    }
  }

  @Test
  void theWarningOfABatchSchedulerStopsItAsSigtermDoes() throws Exception {
    Object[] words = {"count", 20, "--depth", 6, "--partitions", 9000, "--checkpoint", "q20"};
    try (Launched count = Launched.queens(folder, List.of(), words)) {
      count.awaitWhileRunning("a record", () -> unitsStored(folder.resolve("q20")) > 0);
      count.signal("USR1");
      Run run = count.finish();
      assertThat(run.exitCode()).isEqualTo(143);
      assertThat(run.err()).contains("To resume");
    }
  }

  @Test
  void shortCountAndStatusLoadNoSpark() throws Exception {
    Run.queens("count", 8, "--checkpoint", folder.resolve("q8"));
    for (Object[] words : new Object[][] {{"count", 12}, {"status", "q8"}}) {
      Run run = Launched.queens(folder, List.of("-verbose:class"), words).finish();
      assertThat(run.exitCode()).isZero();
      assertThat(run.out().lines())
          .anyMatch(line -> line.contains("nqueens.count.Totals"))
          .noneMatch(
              line -> line.matches(".*] (org\\.apache\\.(spark|hadoop)|com\\.faster|scala).*"));
    }
  }

  @Test
  void withNoJvmOptionsSparkStillRunsAndTheScalarKernelSaysSo() throws Exception {
    Run run =
        new Launched(folder, Map.of(), plainJava("count", "18", "--json", "--master", "local"))
            .finish();
    assertThat(run.json().get("count").textValue()).isEqualTo("666090624");
    assertThat(run.json().get("kernel").textValue()).isEqualTo("scalar");
    assertThat(run.err()).containsOnlyOnce("--add-modules jdk.incubator.vector");
  }

  @Test
  void tooSmallAHeapIsRefusedWithTheSizeNeeded() throws Exception {
    Run run = Launched.queens(folder, List.of("-Xmx256m"), "count", 28, "--threads", 64).finish();
    assertThat(run.exitCode()).isEqualTo(4);
    assertThat(run.err()).containsPattern("64 tasks. Use JAVA_OPTS=-Xmx\\d+m");
  }

  @Test
  void writeThatKeepsFailingStopsTheRunAndKeepsTheFolder() throws Exception {
    Path stored = folder.resolve("q14");
    Run.queens("count", 14, "--depth", 2, "--checkpoint", stored, "--shard", "1/2");
    Map<Path, String> before = Tampering.files(stored);
    // A limit on file sizes fails a write half way, as a full disk does.
    List<String> command = new ArrayList<>(List.of("sh", "-c", "ulimit -f 2; exec \"$@\"", "-"));
    command.addAll(plainJava("count", "--checkpoint", "q14", "--partitions", "1"));
    command.addAll(List.of("--retry-for", "2s"));
    Run run = new Launched(folder, Map.of(), command).finish();
    assertThat(run.exitCode()).isEqualTo(4);
    assertThat(run.err())
        .contains("Cannot write to the checkpoint folder q14", "To resume")
        .containsOnlyOnce("trying again for 2 s");
    assertThat(Tampering.files(stored)).isEqualTo(before);
  }

  static List<String> plainJava(String... words) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    List<String> command = new ArrayList<>(List.of(java, "-XX:-UsePerfData"));
    command.addAll(Launched.QUICK_START);
    command.addAll(List.of("-cp", classPath, Main.class.getName()));
    command.addAll(List.of(words));
    return command;
  }

  /** Returns a process's listening TCP addresses as Linux shows them, or none elsewhere. */
  private static List<String> listeningAddresses(long pid) throws IOException {
    Path process = Path.of("/proc/" + pid);
    if (!Files.exists(process.resolve("net/tcp"))) {
      return List.of();
    }
    List<String> open = new ArrayList<>();
    try (Stream<Path> links = Files.list(process.resolve("fd"))) {
      for (Path link : links.toList()) {
        try {
          open.add(Files.readSymbolicLink(link).toString());
        } catch (NoSuchFileException expected) {
          // It was closed meanwhile.
        }
      }
    }
    List<String> sockets = new ArrayList<>(Files.readAllLines(process.resolve("net/tcp")));
    if (Files.exists(process.resolve("net/tcp6"))) {
      sockets.addAll(Files.readAllLines(process.resolve("net/tcp6")));
    }
    List<String> addresses =
        sockets.stream()
            .map(line -> line.strip().split("\\s+"))
            .filter(socket -> socket[3].equals("0A") && open.contains("socket:[" + socket[9] + "]"))
            .map(socket -> socket[1])
            .toList();
    assertThat(addresses).as("Spark's own ports").isNotEmpty();
    return addresses;
  }

  @Test
  void theMasterOfAManagedServiceIsUsedThoughUnknown() throws Exception {
    String master = ServiceClusterManager.MASTER;
    List<String> service = List.of("-Dspark.master=" + master, "-Dspark.ui.enabled=false");
    Run run = Launched.queens(folder, service, "count", "1..4", "--json").finish();
    List<JsonNode> boards = JsonLines.parse(run.out());
    assertThat(boards)
        .as(run.err())
        .map(board -> board.get("count").asInt())
        .containsExactly(1, 0, 0, 2);
    assertThat(boards)
        .as("N = 2 has no unit")
        .map(board -> board.has("cluster"))
        .containsExactly(true, false, true, true);
    assertThat(run.err()).contains("of their time counting. Tasks retried: 0.");
    assertThat(Run.queens("count", 9, "--master", master).exitCode()).isEqualTo(2);
  }
}
