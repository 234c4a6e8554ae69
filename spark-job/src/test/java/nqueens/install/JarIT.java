package nqueens.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import nqueens.Published;
import nqueens.cli.LoopbackCluster;
import nqueens.cli.Run;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
          "$SPARK_HOME/bin/spark-submit" --master 'local[2]' "$0" "$@"
        }
        queens list 4
        queens solve 16 --method ga --islands 2 --seed 1 | wc -l | tr -d ' '
        queens experiment --sizes 8 --runs 2 --output results >/dev/null
        grep -o '</html>' results/report.html
        """;
    Map<String, String> environment = Map.of("SPARK_HOME", spark);
    assertThat(Shell.succeed(folder, environment, "bash", "-eo", "pipefail", "-c", script, JAR))
        .isEqualTo("2 4 1 3\n3 1 4 2\n16\n</html>\n");
  }

  /** The site's defaults name the master, so they must have been kept beside conf/cluster.conf. */
  @ParameterizedTest
  @MethodSource("sparks")
  void countsOnSeparateExecutorsWithTheVectorKernel(String spark) throws Exception {
    String script =
        """
        mkdir site
        echo 'spark.master local-cluster[2,1,1024]' >site/spark-defaults.conf
        export SPARK_CONF_DIR=$PWD/site
        if "$SPARK_HOME/bin/spark-submit" --help 2>&1 | grep -e --load-spark-defaults >/dev/null; then
          settings=(--load-spark-defaults --properties-file "$1")
        else
          cat "$SPARK_CONF_DIR/spark-defaults.conf" "$1" >queens.conf
          settings=(--properties-file queens.conf)
        fi
        "$SPARK_HOME/bin/spark-submit" "${settings[@]}" \\
          --conf spark.executor.cores=1 --conf spark.executor.memory=1g \\
          "$0" count 18 --json --checkpoint saved
        """;
    Path settings = Shell.ROOT.resolve("conf/cluster.conf");
    Run run = Shell.run(folder, Map.of("SPARK_HOME", spark), "bash", "-ec", script, JAR, settings);
    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(run.json().get("count").asLong()).isEqualTo(Published.all(18));
    assertThat(run.json().get("kernel").textValue()).matches("vector-\\d+");
    assertThat(run.json().at("/cluster/hosts/0/share").doubleValue()).isOne();
    assertThat(run.json().at("/cluster/countingShare").doubleValue()).isStrictlyBetween(0.0, 1.0);
  }

  @ParameterizedTest
  @CsvSource({
    "SPARK_HOME, QUEENS_TEST_OLD_SPARK, Spark 3.5 or newer",
    "JAVA_HOME, QUEENS_TEST_OLD_JDK, Java 17 or newer"
  })
  void anOldSparkOrJavaGetsOneLine(String home, String variable, String need) throws Exception {
    Assumptions.assumeTrue(System.getenv(variable) != null, variable + " is not set");
    // Spark 4 itself needs Java 17.
    Map<String, String> environment = new HashMap<>();
    environment.put("SPARK_HOME", System.getenv("QUEENS_TEST_OLD_SPARK"));
    environment.put(home, System.getenv(variable));
    Run run =
        LoopbackCluster.sparkSubmit(
                folder, environment, List.of(), "count", 8, "--checkpoint", "q8")
            .finish();
    assertThat(run.exitCode()).isEqualTo(4);
    assertThat(run.err()).containsOnlyOnce("queens: Queens needs " + need).doesNotContain("\tat ");
    assertThat(folder.resolve("q8")).doesNotExist();
  }
}
