package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a standalone master sees a driver whose command fails. */
class DriverExitIT {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"false, FAILED, 0", "true, FINISHED, 1"})
  void aFailedAuditFailsUnlessItWouldBeRestarted(boolean supervised, String state, int notes)
      throws Exception {
    Path stored = folder.resolve("q8");
    Path findings = folder.resolve("findings");
    Run.queens("count", 8, "--checkpoint", stored);
    Tampering.alter(stored, 1, true);
    List<String> options = new ArrayList<>(supervised ? List.of("--supervise") : List.of());
    options.add("--deploy-mode=cluster");
    options.add("--conf=spark.standalone.submit.waitAppCompletion=true");
    Object[] words = {
      "audit", "file:" + stored, "--all", "--master", "none", "--output", "file:" + findings
    };
    try (LoopbackCluster cluster = LoopbackCluster.start(folder, 1)) {
      assertThat(cluster.submit(options, words).finish().err()).contains("is " + state);
      assertThat(cluster.driverLogs().lines())
          .filteredOn(line -> line.contains("Ending with exit code 0"))
          .hasSize(notes);
    }
    assertThat(findings).content().endsWith("FAILED\n");
  }
}
