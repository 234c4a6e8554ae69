package nqueens.install;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import nqueens.cli.Run;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The archive, unpacked away from the checkout. */
class ArchiveIT {
  private static final String VERSION = System.getProperty("queens.version");
  private static final String THIS_JDK = System.getProperty("java.home");

  @TempDir static Path installed;
  @TempDir Path folder;

  @BeforeAll
  static void install() throws Exception {
    Path launcher = unpack(Files.createDirectory(installed.resolve("my programs")));
    Files.createSymbolicLink(installed.resolve("queens"), launcher);
  }

  private static Path unpack(Path place) throws Exception {
    Path archive = Shell.ROOT.resolve("spark-job/target/queens-" + VERSION + ".tar.gz");
    Shell.succeed(place, Map.of(), "tar", "xzf", archive);
    return place.resolve("queens-" + VERSION + "/bin/queens");
  }

  @Test
  void countsOnThisJdk() throws Exception {
    countsWithTheVectorKernelAndTheClassCache(THIS_JDK);
  }

  @Test
  void runsEveryCommandOnThisJdk() throws Exception {
    runsEveryCommand(THIS_JDK);
  }

  @Tag("matrix")
  @ParameterizedTest
  @ValueSource(ints = {21, 25})
  void countsAndRunsEveryCommandOnANewerJdk(int version) throws Exception {
    countsWithTheVectorKernelAndTheClassCache(Shell.home("jdk", version));
    runsEveryCommand(Shell.home("jdk", version));
  }

  private void countsWithTheVectorKernelAndTheClassCache(String jdk) throws Exception {
    Map<String, String> environment =
        Map.of(
            "JAVA_HOME", jdk,
            "QUEENS_CLASS_CACHE", "wait",
            "JAVA_OPTS", "-Xlog:class+load:file=classes.log");
    // JDK 17 leaves out of the cache what it loads from a path with a space.
    Path queens = unpack(folder);
    Run run = Shell.run(folder, environment, queens, "count", 18, "--master", "local[2]", "--json");
    assertThat(run.exitCode()).as(run.err()).isZero();
    JsonNode result = run.json();
    assertThat(result.get("count").asText()).isEqualTo("666090624");
    assertThat(result.get("kernel").asText()).contains("vector");
    assertThat(run.err().lines().filter(line -> line.matches(".*(WARN|INFO|rror).*")))
        .containsExactly("WARNING: Using incubator modules: jdk.incubator.vector");
    assertThat(Files.readAllLines(folder.resolve("classes.log")))
        .filteredOn(line -> line.contains(" org.apache.spark.SparkContext source"))
        .singleElement()
        .asString()
        .contains("shared objects file");
  }

  /** The archive lacks some of Spark's dependencies, so every command must be seen to run. */
  private void runsEveryCommand(String jdk) throws Exception {
    String script =
        """
        queens --version | cut -d+ -f1
        queens count 8
        queens count 10 --unique --master local --checkpoint saved >/dev/null
        queens status saved --json | grep -o '"count":"724"'
        queens audit saved --master local >/dev/null
        queens estimate 14 --seconds 1 >/dev/null
        queens list 4 --master local
        queens solve 1000 --method min-conflicts | queens verify - >/dev/null
        queens solve 16 --method ga --islands 2 --seed 1 --master local | queens verify - >/dev/null
        queens experiment --sizes 8 --runs 2 --master local --output results >/dev/null
        ls results
        """;
    assertThat(bash(jdk, script).lines())
        .containsExactly(
            "queens " + VERSION,
            "92",
            "\"count\":\"724\"",
            "2 4 1 3",
            "3 1 4 2",
            "report.html",
            "runs.csv",
            "summary.csv");
  }

  @Test
  void completesCommandsAndOptions() throws Exception {
    String script =
        """
        set +e
        eval "$(queens completion)"
        suggest() {
          COMP_LINE="$*" COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
          _complete_queens && echo "${COMPREPLY[@]}"
        }
        suggest queens exp
        suggest queens count --uni
        """;
    assertThat(bash(THIS_JDK, script).lines()).containsExactly("experiment", "--unique");
  }

  private String bash(String jdk, String script) throws Exception {
    Map<String, String> environment =
        Map.of(
            "JAVA_HOME",
            jdk,
            "JAVA_OPTS",
            "-XX:TieredStopAtLevel=1",
            "PATH",
            installed + ":" + System.getenv("PATH"));
    return Shell.succeed(folder, environment, "bash", "-e", "-o", "pipefail", "-c", script);
  }
}
