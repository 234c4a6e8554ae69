package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The exit code of a driver, given the properties that Spark sets. No command here starts Spark.
 */
class DriverExitTest {
  private static final String OUT_OF_BUDGET = "count 22 --timeout 1ms --checkpoint file:DIR/q";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "spark://127.0.0.1:1, cluster, true, solve 3, 0",
    "spark://127.0.0.1:1, cluster, true, " + OUT_OF_BUDGET + ", 0",
    "spark://127.0.0.1:1, cluster, false, " + OUT_OF_BUDGET + ", 3",
    "spark://127.0.0.1:1, client, true, solve 3, 1",
    "k8s://127.0.0.1:1, client, true, solve 3, 1",
    "k8s://127.0.0.1:1, client, true, count 99, 2"
  })
  void onlyASupervisedStandaloneDriverHidesAFailure(
      String master, String mode, boolean supervise, String line, int code) throws Exception {
    List<String> properties =
        List.of(
            "-Dspark.master=" + master,
            "-Dspark.submit.deployMode=" + mode,
            "-Dspark.kubernetes.submitInDriver=" + master.startsWith("k8s"),
            "-Dspark.driver.supervise=" + supervise);
    Object[] words = (line + " --master none").replace("DIR", folder.toString()).split(" ");

    Run run = Launched.queens(folder, properties, words).finish();

    assertThat(run.exitCode()).as(run.err()).isEqualTo(code);
    assertThat(run.err().contains("Ending with exit code 0")).as(run.err()).isEqualTo(code == 0);
  }
}
