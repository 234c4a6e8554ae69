package nqueens.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code queens.jar}, under each Spark installation in QUEENS_TEST_SPARKS. */
class JarIT {
  private static final Path JAR = Path.of(System.getProperty("queens.jar"));

  @TempDir Path folder;

  static Stream<String> sparks() {
    return Shell.listed("QUEENS_TEST_SPARKS", System.getenv("SPARK_HOME"));
  }

  @Test
  void holdsNothingThatSparkBrings() throws Exception {
    assertThat(Files.size(JAR)).isLessThan(5 << 20);
    try (JarFile jar = new JarFile(JAR.toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName))
          .contains("nqueens/cli/Main.class")
          .noneMatch(name -> name.matches(".*(apache/spark|hadoop|scala|jackson|kryo)/.*"));
    }
  }

  @ParameterizedTest
  @MethodSource("sparks")
  void runsUnderSparkSubmit(String spark) throws Exception {
    String script =
        """
        queens() {
          "$SPARK_HOME/bin/spark-submit" --master 'local[2]' --conf spark.ui.enabled=false "$0" "$@"
        }
        queens count 12 --checkpoint saved
        queens status saved --json | grep -o '"count":"14200"'
        queens list 4
        queens solve 16 --method ga --islands 2 --seed 1 | wc -l | tr -d ' '
        queens experiment --sizes 8 --runs 2 --output results >/dev/null
        grep -o '</html>' results/report.html
        """;
    Map<String, String> environment = Map.of("SPARK_HOME", spark);
    assertThat(Shell.succeed(folder, environment, "bash", "-eo", "pipefail", "-c", script, JAR))
        .isEqualTo("14200\n\"count\":\"14200\"\n2 4 1 3\n3 1 4 2\n16\n</html>\n");
  }
}
