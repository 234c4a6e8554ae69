package nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A process that a test started. Closing it kills it and its children. */
public final class Launched implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(4);

  /** Most of these JVMs live too briefly to repay the optimising compiler. */
  static final List<String> QUICK_START = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

  private final Process process;
  private final Path out;
  private final Path err;

  /** Starts a command that binds to loopback only, with its output in files under a folder. */
  public Launched(Path folder, Map<String, String> environment, List<String> command)
      throws IOException {
    out = Files.createTempFile(folder, "process", ".out");
    err = Files.createTempFile(folder, "process", ".err");
    ProcessBuilder builder = new ProcessBuilder(interruptible(command)).directory(folder.toFile());
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    builder.environment().put("SPARK_SCALA_VERSION", "2.13");
    // A driver under spark-submit lives too briefly to repay the optimising compiler.
    builder.environment().put("SPARK_SUBMIT_OPTS", "-XX:TieredStopAtLevel=1");
    builder.environment().putAll(environment);
    process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
  }

  /**
   * A shell's background jobs, such as a build, pass on to their children that Ctrl-C is ignored.
   */
  private static List<String> interruptible(List<String> command) throws IOException {
    Path status = Path.of("/proc/self/status");
    boolean ignored =
        Files.exists(status)
            && Files.readAllLines(status).stream()
                .anyMatch(line -> line.matches("SigIgn:.*[2367abef]"));
    Stream<String> reset = ignored ? Stream.of("env", "--default-signal=INT") : Stream.empty();
    return Stream.concat(reset, command.stream()).toList();
  }

  /** Runs the program in a JVM of its own from the tests' class path, with no installation. */
  public static Launched queens(Path folder, List<String> jvmOptions, Object... args)
      throws IOException {
    return java(folder, jvmOptions, Main.class, args);
  }

  /** As {@link #queens}, for any main class. */
  static Launched java(Path folder, List<String> jvmOptions, Class<?> main, Object... args)
      throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("@" + Path.of(System.getProperty("queens.root"), "conf", "jvm.options"));
    // A test that names a collector is about the JVM as users run it.
    if (jvmOptions.stream().noneMatch(option -> option.endsWith("GC"))) {
      command.addAll(QUICK_START);
    }
    command.addAll(jvmOptions);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    Stream.of(args).map(String::valueOf).forEach(command::add);
    return new Launched(folder, Map.of(), command);
  }

  /** Polls until a condition holds, and fails if that takes minutes. */
  public static void await(String what, Callable<Boolean> condition) throws Exception {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!condition.call()) {
      assertThat(Instant.now()).as("waiting for " + what).isBefore(deadline);
      Thread.sleep(50);
    }
  }

  /** As {@link #await}, and fails at once if the process ends first. */
  public void awaitWhileRunning(String what, Callable<Boolean> condition) throws Exception {
    await(what, () -> condition.call() || !process.isAlive());
    assertThat(process.isAlive()).as("ended before %s: %s", what, err()).isTrue();
  }

  public ProcessHandle handle() {
    return process.toHandle();
  }

  /** Returns standard error so far. */
  public String err() throws IOException {
    return new String(Files.readAllBytes(err), UTF_8);
  }

  /** Sends what Ctrl-C sends. */
  public void interrupt() throws Exception {
    signal("INT");
  }

  void signal(String name) throws Exception {
    new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start().waitFor();
  }

  /** Waits for the end. */
  public Run finish() throws Exception {
    try {
      assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)).as(err()).isTrue();
      return new Run(process.exitValue(), Files.readString(out), err());
    } finally {
      close();
    }
  }

  /** As {@code kill -9}, for the process and all that it started. */
  @Override
  public void close() {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroyForcibly().onExit().join();
    children.forEach(ProcessHandle::destroyForcibly);
  }
}
