package nqueens.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import nqueens.cli.Run;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Starts JVMs with the options in the shipped settings for {@code spark-submit}. */
class SparkSettingsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "cluster.conf, executor, '', G1",
    "cluster.conf, executor, -XX:+UseG1GC, G1",
    "cluster.conf, executor, -XX:+UseParallelGC, Parallel",
    "laptop.conf, driver, '', G1",
    "laptop.conf, driver, -XX:+UseG1GC, G1",
    "laptop.conf, driver, -XX:+UseSerialGC, Serial"
  })
  void oneCoreGetsG1UnlessTheSiteNamesACollector(
      String file, String role, String siteOption, String collector) throws Exception {
    Properties settings = new Properties();
    try (Reader text = Files.newBufferedReader(Shell.ROOT.resolve("conf").resolve(file))) {
      settings.load(text);
    }
    String options = settings.getProperty("spark." + role + ".extraJavaOptions", "");
    List<Object> command = new ArrayList<>(List.of(Shell.JAVA, "-XX:ActiveProcessorCount=1"));
    command.addAll(List.of(options.split(" ")));
    command.addAll(List.of("-Xlog:gc:stderr", "-version"));

    Run run = Shell.run(folder, Map.of("JAVA_TOOL_OPTIONS", siteOption), command.toArray());

    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(run.err()).contains("Using " + collector);
    assertThat(options).contains("-XX:+UseTransparentHugePages");
  }
}
