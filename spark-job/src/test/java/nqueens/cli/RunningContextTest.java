package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import nqueens.checkpoint.Folder;
import nqueens.spark.Logging;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Commands in a JVM whose context is someone else's, as on a managed service. */
class RunningContextTest {
  private static final List<String> JOBS = new CopyOnWriteArrayList<>();
  private static JavaSparkContext context;

  @TempDir Path folder;

  @BeforeAll
  static void startWithTheJavaSerialiser() {
    Logging.quiet();
    context =
        new JavaSparkContext(
            new SparkConf()
                .setMaster("local[2]")
                .setAppName("notebook")
                .set("spark.driver.host", "127.0.0.1")
                .set("spark.ui.enabled", "false"));
    context
        .sc()
        .addSparkListener(
            new SparkListener() {
              @Override
              public void onJobStart(SparkListenerJobStart job) {
                JOBS.add(job.stageInfos().head().name());
              }
            });
  }

  @AfterAll
  static void stop() {
    context.stop();
  }

  @ParameterizedTest
  @CsvSource({
    "count 9, queens count 9",
    "count 9 --depth 2 --checkpoint DIR/q9 --shard 2/3, queens count 9 --shard 2/3",
    "list 7 --output DIR/parts, queens list 7",
    "solve 30 --method ga --islands 3 --seed 1 --checkpoint DIR/islands, queens solve 30",
    "experiment --sizes 8 --runs 2 --output DIR/results, queens experiment",
    "selftest --seconds 1, queens selftest"
  })
  void aCommandRunsNamedJobsOnItAndLeavesItRunning(String line, String name) throws Exception {
    JOBS.clear();

    Run run = Run.in(folder, line);

    assertThat(run.exitCode()).as(run.err()).isZero();
    context.sc().listenerBus().waitUntilEmpty();
    assertThat(JOBS).containsOnly(name);
    assertThat(context.sc().isStopped()).isFalse();
    assertThat(context.getLocalProperty("spark.job.description")).isNull();
  }

  @Test
  void itsHadoopSettingsApplyAsTheyAreNow() throws Exception {
    Folder kept = Folder.at("viewfs://notebook/store/q8");
    for (String name : List.of("first", "second")) {
      Path store = Files.createDirectory(folder.resolve(name));
      context
          .hadoopConfiguration()
          .set("fs.viewfs.mounttable.notebook.link./store", "file:" + store);
      assertThat(kept.list()).isEmpty();
      Run run = Run.queens("count", 8, "--checkpoint", kept);
      assertThat(run.out()).as(run.err()).isEqualTo("92\n");
      assertThat(store.resolve("q8")).isNotEmptyDirectory();
      assertThat(Run.queens("status", "viewfs://notebook/store").out()).contains("count     92");
    }
  }

  @ParameterizedTest
  @CsvSource({"count, 99, 2", "solve, 3, 1"})
  void aFailureIsThrownAndDoesNotEndTheJvm(String command, String n, int code) {
    assertThatIllegalStateException()
        .isThrownBy(() -> Main.main(new String[] {command, n}))
        .withMessageContaining("exit code " + code);
  }
}
