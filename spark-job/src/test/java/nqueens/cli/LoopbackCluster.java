package nqueens.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A standalone master and one-core workers on loopback, from {@code SPARK_HOME}, to which tests
 * submit the packaged jar. Each executor is a JVM of its own.
 */
public final class LoopbackCluster implements AutoCloseable {
  private static final String HOST = "127.0.0.1";
  private static final Pattern MASTER_URL = Pattern.compile("Starting Spark master at (\\S+)");

  private final Path folder;
  private final Launched master;
  private final List<Launched> workers = new ArrayList<>();
  private String url = "";

  private LoopbackCluster(Path folder) throws IOException {
    this.folder = folder;
    master = daemon("master.Master");
  }

  /** Starts a cluster that keeps its logs and work under a folder. */
  public static LoopbackCluster start(Path folder, int workers) throws Exception {
    LoopbackCluster cluster = new LoopbackCluster(folder);
    try {
      Launched master = cluster.master;
      master.awaitWhileRunning("the master", () -> master.err().contains("New state: ALIVE"));
      cluster.url = MASTER_URL.matcher(master.err()).results().findFirst().orElseThrow().group(1);
      cluster.addWorkers(workers);
      return cluster;
    } catch (Exception | AssertionError e) {
      cluster.close();
      throw e;
    }
  }

  /** Runs {@code spark-submit SPARK_OPTIONS queens.jar ARGS}, with no cluster of its own. */
  public static Launched sparkSubmit(Path folder, List<String> sparkOptions, Object... args)
      throws IOException {
    List<String> command = new ArrayList<>(List.of(sparkTool("spark-submit")));
    command.addAll(sparkOptions);
    command.add(Path.of(System.getProperty("queens.root"), "spark-job/target/queens.jar") + "");
    Stream.of(args).map(String::valueOf).forEach(command::add);
    return new Launched(folder, Map.of(), command);
  }

  /** Submits the jar to this cluster. */
  public Launched submit(List<String> sparkOptions, Object... args) throws IOException {
    List<String> options = new ArrayList<>(List.of("--master", url));
    options.addAll(sparkOptions);
    return sparkSubmit(folder, options, args);
  }

  public String url() {
    return url;
  }

  /** Starts more workers, and waits until they have registered. */
  public void addWorkers(int count) throws Exception {
    for (int i = 0; i < count; i++) {
      String work = Files.createTempDirectory(folder, "worker").toString();
      workers.add(daemon("worker.Worker", "--cores", "1", "--memory", "3g", "-d", work, url));
    }
    for (Launched worker : workers) {
      worker.awaitWhileRunning("a worker", () -> worker.err().contains("Successfully registered"));
    }
  }

  /** Returns the executor JVMs that are running now. */
  public List<ProcessHandle> executors() {
    return workers.stream()
        .flatMap(worker -> worker.handle().children())
        .filter(child -> child.info().commandLine().orElse("").contains("ExecutorBackend"))
        .toList();
  }

  /** Kills a worker and its executors, as a power cut would. */
  public void killWorker() {
    workers.remove(0).close();
  }

  private Launched daemon(String type, String... args) throws IOException {
    List<String> command = new ArrayList<>();
    command.addAll(List.of(sparkTool("spark-class"), "org.apache.spark.deploy." + type));
    command.addAll(List.of("--host", HOST, "--port", "0", "--webui-port", "0"));
    command.addAll(List.of(args));
    String options =
        "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dspark.master.rest.enabled=false"
            + " -Dspark.log.structuredLogging.enabled=false";
    return new Launched(
        folder,
        Map.of("SPARK_DAEMON_JAVA_OPTS", options, "SPARK_LOCAL_DIRS", folder.toString()),
        command);
  }

  private static String sparkTool(String name) {
    String home = requireNonNull(System.getenv("SPARK_HOME"), "Set SPARK_HOME to run this test");
    return Path.of(home, "bin", name).toString();
  }

  @Override
  public void close() {
    workers.forEach(Launched::close);
    master.close();
  }
}
