package nqueens.cli;

import static java.util.Comparator.naturalOrder;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A cluster of one-core workers from {@code scripts/local-cluster}, to which tests submit the
 * packaged jar. Each executor is a JVM of its own.
 */
public final class LoopbackCluster implements AutoCloseable {
  /**
   * For JVMs that live too briefly to repay the optimising compiler, or a web page. They count with
   * the scalar kernel.
   */
  public static final List<String> QUICK_START =
      List.of(
          "--driver-java-options=" + String.join(" ", Launched.QUICK_START),
          "--conf=spark.executor.extraJavaOptions=" + String.join(" ", Launched.QUICK_START),
          "--conf=spark.ui.enabled=false");

  private static final Path ROOT = Path.of(System.getProperty("queens.root"));

  private final Path folder;
  private final Path home;
  private final int workers;
  private final String url;

  private LoopbackCluster(Path folder, int workers) throws Exception {
    this.folder = folder;
    this.workers = workers;
    home = Files.createTempDirectory(folder, "cluster");
    url = script("start", "--port", "0", "--workers", "" + workers, "--memory", "3g").strip();
  }

  /** Starts a cluster that keeps its logs and work under a folder. */
  public static LoopbackCluster start(Path folder, int workers) throws Exception {
    return new LoopbackCluster(folder, workers);
  }

  /** Runs {@code spark-submit SPARK_OPTIONS queens.jar ARGS}, with no cluster of its own. */
  public static Launched sparkSubmit(Path folder, List<String> sparkOptions, Object... args)
      throws IOException {
    return sparkSubmit(folder, Map.of(), sparkOptions, args);
  }

  /** As above, with more variables. Among them may be another SPARK_HOME. */
  public static Launched sparkSubmit(
      Path folder, Map<String, String> environment, List<String> sparkOptions, Object... args)
      throws IOException {
    String spark = environment.getOrDefault("SPARK_HOME", sparkHome());
    List<String> command = new ArrayList<>(List.of(spark + "/bin/spark-submit"));
    command.addAll(sparkOptions);
    command.add(ROOT.resolve("spark-job/target/queens.jar").toString());
    Stream.of(args).map(String::valueOf).forEach(command::add);
    return new Launched(folder, environment, command);
  }

  static String sparkHome() {
    return requireNonNull(System.getenv("SPARK_HOME"), "Set SPARK_HOME to run this test");
  }

  /** Submits the jar to this cluster, with {@link #QUICK_START}. */
  public Launched submit(List<String> sparkOptions, Object... args) throws IOException {
    List<String> options = new ArrayList<>(List.of("--master", url));
    options.addAll(QUICK_START);
    options.addAll(sparkOptions);
    return sparkSubmit(folder, options, args);
  }

  /** Submits the jar to this cluster with no option but the master. */
  Launched submitBare(Object... args) throws IOException {
    return sparkSubmit(folder, List.of("--master", url), args);
  }

  public String url() {
    return url;
  }

  /** Returns the executor JVMs that are running now. */
  public List<ProcessHandle> executors() {
    return workers()
        .flatMap(ProcessHandle::children)
        .filter(child -> child.info().commandLine().orElse("").contains("ExecutorBackend"))
        .toList();
  }

  /**
   * Returns what the latest driver that a worker started wrote to standard error, in all its runs.
   */
  String lastDriverLog() throws IOException {
    try (Stream<Path> files = Files.walk(home)) {
      List<Path> logs =
          files.filter(path -> path.toString().matches(".*/driver-[^/]*/stderr")).toList();
      // A driver's name holds its time and its number, and a restart may be on another worker.
      Path driver =
          logs.stream().map(log -> log.getParent().getFileName()).max(naturalOrder()).orElseThrow();
      StringBuilder text = new StringBuilder();
      for (Path log : logs) {
        if (log.getParent().endsWith(driver)) {
          text.append(Files.readString(log));
        }
      }
      return text.toString();
    }
  }

  /** Kills a worker and its executors, as a power cut would. */
  public void killWorker() {
    ProcessHandle worker = workers().findFirst().orElseThrow();
    List<ProcessHandle> children = worker.descendants().toList();
    worker.destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
  }

  private Stream<ProcessHandle> workers() {
    return IntStream.rangeClosed(1, workers)
        .mapToObj(worker -> ProcessHandle.of(pid("worker-" + worker)))
        .flatMap(Optional::stream);
  }

  private long pid(String daemon) {
    try {
      return Long.parseLong(Files.readString(home.resolve(daemon + ".pid")).strip());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String script(String... args) throws Exception {
    List<String> command = new ArrayList<>(List.of(ROOT + "/scripts/local-cluster"));
    command.addAll(List.of(args));
    command.addAll(List.of("--dir", home.toString()));
    Run run = new Launched(folder, Map.of(), command).finish();
    assertThat(run.exitCode()).as(run.err()).isZero();
    return run.out();
  }

  @Override
  public void close() {
    try {
      script("stop");
    } catch (Exception e) {
      throw new IllegalStateException("The cluster in " + home + " may still be running", e);
    }
  }
}
