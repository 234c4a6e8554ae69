package nqueens.install;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import nqueens.Published;
import nqueens.cli.LoopbackCluster;
import nqueens.cli.Run;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code queens.jar}, by itself and under each Spark. */
class JarIT {
  private static final Path JAR = Path.of(System.getProperty("queens.jar"));

  @TempDir Path folder;

  @Test
  void servesEveryExampleThatNeedsNoSpark() throws Exception {
    Example.assertOutputs(Example.withoutSpark(), folder, JAR.toString());
  }

  /** The examples do not take every path, so this looks at each class of the library. */
  @Test
  void holdsAllThatTheLibraryRefersTo() {
    StringWriter missing = new StringWriter();
    PrintWriter out = new PrintWriter(missing);
    String name = "solver-core-" + System.getProperty("queens.version") + ".jar";
    String library = Shell.ROOT.resolve("solver-core/target").resolve(name).toString();
    int code =
        ToolProvider.findFirst("jdeps")
            .orElseThrow()
            .run(out, out, "--missing-deps", "--class-path", JAR.toString(), library);
    assertThat(missing.toString()).isEmpty();
    assertThat(code).isZero();
  }

  @Test
  void holdsNothingThatSparkBrings() throws Exception {
    assertThat(Files.size(JAR)).isLessThan(5 << 20);
    try (JarFile jar = new JarFile(JAR.toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName))
          .contains("nqueens/cli/Main.class")
          .noneMatch(name -> name.matches(".*(apache/spark|hadoop|scala|jackson|kryo)/.*"));
    }
    sharesNoClassWith(JAR.resolveSibling("lib"));
  }

  @Test
  void runsAndCountsOnTheOldestSpark() throws Exception {
    runsAndCountsOn("3.5");
  }

  @Tag("matrix")
  @ParameterizedTest
  @ValueSource(strings = {"4.0", "4.1"})
  void runsAndCountsOn(String version) throws Exception {
    String spark = Shell.home("spark", version);
    sharesNoClassWith(Path.of(spark, "jars"));
    runsUnderSparkSubmit(spark);
    countsOnSeparateExecutorsWithTheVectorKernel(spark);
  }

  /** Spark's copy would be loaded in place of ours, whatever its version. */
  private static void sharesNoClassWith(Path libraries) throws IOException {
    Set<String> ours = classesIn(JAR);
    try (Stream<Path> files = Files.list(libraries)) {
      List<Path> jars = files.filter(file -> file.toString().endsWith(".jar")).toList();
      assertThat(jars).isNotEmpty();
      for (Path jar : jars) {
        assertThat(classesIn(jar).stream().filter(ours::contains)).as("%s", jar).isEmpty();
      }
    }
  }

  private static Set<String> classesIn(Path file) throws IOException {
    try (JarFile jar = new JarFile(file.toFile())) {
      return jar.stream()
          .map(ZipEntry::getName)
          .filter(name -> name.endsWith(".class"))
          .collect(toSet());
    }
  }

  private void runsUnderSparkSubmit(String spark) throws Exception {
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
  private void countsOnSeparateExecutorsWithTheVectorKernel(String spark) throws Exception {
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

  @Tag("matrix")
  @ParameterizedTest
  @CsvSource({"false, Spark 3.5 or newer", "true, Java 17 or newer"})
  void anOldSparkOrJavaGetsOneLine(boolean oldJava, String need) throws Exception {
    // The Spark is old in both cases, as Spark 4 itself needs Java 17.
    String jdk = oldJava ? Shell.home("jdk", 11) : System.getProperty("java.home");
    Map<String, String> environment =
        Map.of("SPARK_HOME", Shell.home("spark", "3.4"), "JAVA_HOME", jdk);
    Run run =
        LoopbackCluster.sparkSubmit(
                folder, environment, List.of(), "count", 8, "--checkpoint", "q8")
            .finish();
    assertThat(run.exitCode()).isEqualTo(4);
    assertThat(run.err()).containsOnlyOnce("queens: Queens needs " + need).doesNotContain("\tat ");
    assertThat(folder.resolve("q8")).doesNotExist();
  }
}
