package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manifest and the manual's commands, on a real API server. */
@Tag("matrix")
class KubernetesIT {
  private static final Path ROOT = Path.of(System.getProperty("queens.root"));
  private static final String DRIVERS = "spark-role=driver";
  private static final String EXECUTORS = "spark-role=executor";

  /** The driver fits under this, and an executor of conf/cluster.conf does not. */
  private static final String LIMIT =
      """
      {apiVersion: v1, kind: LimitRange, metadata: {name: small}, spec: {limits: [{type: Container, max: {memory: 2Gi}}]}}""";

  @TempDir static Path home;
  private static LoopbackKubernetes cluster;

  @TempDir Path folder;
  private final List<Launched> started = new ArrayList<>();

  @BeforeAll
  static void start() throws Exception {
    cluster = new LoopbackKubernetes(home);
    cluster.start();
    cluster.kubectl("apply -f " + ROOT + "/conf/kubernetes.yaml");
    // A controller would make it.
    cluster.kubectl("create serviceaccount default");
  }

  @AfterEach
  void removeThePods() throws Exception {
    started.forEach(Launched::close);
    cluster.kubectl("delete pods,limitranges --all");
  }

  @AfterAll
  static void stop() {
    cluster.close();
  }

  @Test
  void theLoopOutlastsAFailedDriverAndTheDriverSaysWhyPodsAreRefused() throws Exception {
    assertThat(ROOT.resolve("conf/Dockerfile"))
        .content()
        .contains("queens.jar " + LoopbackKubernetes.JAR_IN_IMAGE);
    cluster.kubectl("apply -f - <<<'" + LIMIT + "'");
    Launched loop = submit(1, "");
    cluster.setPhase(awaitPods(loop, DRIVERS, 1).get(0), "Failed");
    JsonNode pod = awaitPods(loop, DRIVERS, 1).get(0);

    Launched driver =
        keep(
            cluster.startDriver(
                pod, List.of("--conf=spark.scheduler.maxRegisteredResourcesWaitingTime=1s")));
    driver.awaitWhileRunning(
        "a notice", () -> driver.err().contains("No executor has been granted"));
    assertThat(driver.err().lines())
        .filteredOn(
            line -> line.contains("is forbidden: maximum memory usage per Container is 2Gi"))
        .hasSizeBetween(2, 3);
    assertThat(driver.err()).doesNotContain("free cores", "\tat ", "snapshot subscriber");

    cluster.kubectl("delete limitrange small");
    keep(cluster.startExecutor(awaitPods(driver, EXECUTORS, 1).get(0), "node-7"));
    assertCountedBy(driver, "node-7");
    cluster.setPhase(pod, "Succeeded");
    assertThat(loop.finish().exitCode()).isZero();
  }

  @Test
  void aTaskLeavesAFaultyNodeThatHasMorePodsThanItHasTries() throws Exception {
    Launched loop = submit(4, "--partitions 1 --verbose");
    Path gate = folder.resolve("gate");
    List<String> options = new ArrayList<>(Mischief.miscalculations("faulty", gate));
    options.add("--conf=spark.task.maxFailures=3");
    options.add("--conf=spark.scheduler.minRegisteredResourcesRatio=0.75");
    options.add("--conf=spark.scheduler.maxRegisteredResourcesWaitingTime=10min");
    Launched driver = keep(cluster.startDriver(awaitPods(loop, DRIVERS, 1).get(0), options));
    List<JsonNode> pods = awaitPods(driver, EXECUTORS, 4);
    for (JsonNode pod : pods.subList(0, 3)) {
      keep(cluster.startExecutor(pod, "faulty"));
    }
    driver.awaitWhileRunning(
        "all three to be retired, though two at most have had the task",
        () ->
            driver.err().lines().filter(line -> line.contains("Decommission executors")).count()
                == 3);
    keep(cluster.startExecutor(pods.get(3), "sound"));
    driver.awaitWhileRunning(
        "the last pod", () -> driver.err().matches("(?s).*Registered executor [^\n]* with ID 4.*"));
    Files.createFile(gate);
    assertCountedBy(driver, "sound");
  }

  /** Starts the manual's loop, for a smaller count. */
  private Launched submit(int executors, String countOptions) throws IOException {
    String manual = Files.readString(ROOT.resolve("docs/cluster.md"));
    Matcher loop = Pattern.compile("(?s)\nfor attempt in .*?\ndone\n").matcher(manual);
    assertThat(loop.find()).isTrue();
    return keep(
        cluster.shell(
            loop.group()
                .replace("https://HOST:6443", cluster.url())
                .replace("conf/", ROOT + "/conf/")
                .replace("instances=30", "instances=" + executors + " --executor-cores 1")
                .replace("s3a://BUCKET", "file:" + folder)
                .replace("count 26", "count 16 " + countOptions)));
  }

  private static List<JsonNode> awaitPods(Launched maker, String label, int count)
      throws Exception {
    maker.awaitWhileRunning("pods with " + label, () -> cluster.pending(label).size() >= count);
    return cluster.pending(label);
  }

  private void assertCountedBy(Launched driver, String node) throws Exception {
    Run run = driver.finish();
    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(folder.resolve("q26.txt")).hasContent("14772512");
    JsonNode status = Run.queens("status", folder.resolve("q26"), "--json").json();
    assertThat(status.get("hosts").findValuesAsText("host")).containsExactly(node);
  }

  private Launched keep(Launched process) {
    started.add(process);
    return process;
  }
}
