package nqueens.spark.setup;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import nqueens.board.Board;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** The Spark settings that the program sets itself, so that a bare {@code spark-submit} works. */
public final class SessionConf {
  private static final String SERIALIZER = "spark.serializer";
  private static final String REGISTRATORS = "spark.kryo.registrator";
  private static final String EXECUTOR_OPTIONS = "spark.executor.extraJavaOptions";
  private static final String KRYO = "org.apache.spark.serializer.KryoSerializer";

  private static final String JAVA = "org.apache.spark.serializer.JavaSerializer";
  private static final String EXCLUDE = "spark.excludeOnFailure.";
  private static final int USUAL_TRIES = 4;

  private static final String POD_TEMPLATE = "spark.kubernetes.executor.podTemplateFile";
  private static final String EXECUTOR_POD =
      """
      apiVersion: v1
      kind: Pod
      spec:
        containers:
          - name: spark-kubernetes-executor
            env:
              - name: QUEENS_HOST
                valueFrom: {fieldRef: {fieldPath: spec.nodeName}}
      """;

  private SessionConf() {}

  /** Returns the settings that every master gets. The user's own settings win where they may. */
  public static SparkConf create(String master, String name, String registrator) {
    SparkConf conf = new SparkConf().setMaster(master);
    // Without --name, spark-submit gives the main class or the jar.
    if (conf.get("spark.app.name", "nqueens.").matches("nqueens\\..*|.*\\.jar")) {
      conf.setAppName(name);
    }
    conf.set(SERIALIZER, canUseKryo() ? KRYO : JAVA).set("spark.kryo.registrationRequired", "true");
    if (!hasRegistrator(conf, registrator)) {
      String others = conf.get(REGISTRATORS, "");
      conf.set(REGISTRATORS, others.isBlank() ? registrator : others + "," + registrator);
    }
    return conf.setIfMissing("spark.ui.showConsoleProgress", "false")
        // A gathered island can pass the usual 64m.
        .setIfMissing("spark.kryoserializer.buffer.max", "1g")
        // The driver keeps this history even with no web UI, and must stay small for weeks.
        .setIfMissing("spark.ui.retainedJobs", "100")
        .setIfMissing("spark.ui.retainedStages", "100")
        .setIfMissing("spark.ui.retainedTasks", "500");
  }

  /**
   * Spark's Kryo reflects on packages of the JDK. Spark's launcher opens them, but a standalone
   * worker starts a driver in cluster deploy mode without it.
   */
  private static boolean canUseKryo() {
    Module base = Object.class.getModule();
    return Stream.of("java.lang.invoke", "java.nio", "java.util")
        .allMatch(name -> base.isOpen(name, SessionConf.class.getModule()));
  }

  /** Adds what suits a master whose tasks run in the driver's JVM. */
  public static void tuneForLocalMaster(SparkConf conf) {
    // Nothing crosses a network, and the codec's native library is slow to load.
    conf.setIfMissing("spark.broadcast.compress", "false")
        // The web UI ignores the bind address, and would listen on every interface.
        .setIfMissing("spark.ui.enabled", "false");
  }

  /**
   * Has Spark try a task elsewhere once it has failed twice on an executor, and keep its last try
   * for another machine. Left to itself, Spark gives it to the slot that has just come free. Any
   * setting of the user's on this matter leaves it all to them.
   */
  public static void retryElsewhere(SparkConf conf) {
    int tries = conf.getInt("spark.task.maxFailures", USUAL_TRIES);
    if (tries < USUAL_TRIES || conf.getAllWithPrefix(EXCLUDE).length > 0) {
      return;
    }
    String noLimit = Integer.toString(Integer.MAX_VALUE);
    if (SparkRelease.installed().filter(release -> release.isBefore(4, 0)).isPresent()) {
      // There the only switch also bars executors from the whole application.
      conf.set(EXCLUDE + "enabled", "true")
          .set(EXCLUDE + "application.maxFailedTasksPerExecutor", noLimit)
          .set(EXCLUDE + "application.maxFailedExecutorsPerNode", noLimit);
    }
    conf.set(EXCLUDE + "taskAndStage.enabled", "true")
        .set(EXCLUDE + "task.maxTaskAttemptsPerExecutor", "2")
        .set(EXCLUDE + "task.maxTaskAttemptsPerNode", Integer.toString(tries - 1))
        // A stage is thousands of tasks. A few scattered failures must not bar every executor.
        .set(EXCLUDE + "stage.maxFailedTasksPerExecutor", noLimit)
        .setIfMissing("spark.scheduler.excludeOnFailure.unschedulableTaskSetTimeout", "20s");
  }

  /** Adds what suits executors in their own JVMs, which get one more JVM option. */
  public static void tuneForCluster(SparkConf conf, String javaOption) {
    // Spark 3.5 does not add the module. The user's own options come last, and so win.
    String options = "--add-modules=jdk.incubator.vector " + javaOption;
    conf.set(EXECUTOR_OPTIONS, (options.strip() + " " + conf.get(EXECUTOR_OPTIONS, "")).strip())
        // YARN and Kubernetes would add up the executors lost over weeks, and then end the run.
        .setIfMissing("spark.executor.failuresValidityInterval", "10m");
  }

  /**
   * Has Kubernetes tell each executor the name of its node, for the records. A pod's own name is
   * gone with the pod, and says nothing of the machine.
   */
  public static void nameHostsByNode(SparkConf conf) {
    if (conf.contains(POD_TEMPLATE)) {
      return;
    }
    try {
      Path template = Files.writeString(Files.createTempFile("queens-pod", ".yaml"), EXECUTOR_POD);
      template.toFile().deleteOnExit();
      conf.set(POD_TEMPLATE, template.toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Keeps the driver from listening on any other interface. */
  public static void bindToLoopback(SparkConf conf) {
    conf.setIfMissing("spark.driver.bindAddress", "127.0.0.1")
        .setIfMissing("spark.driver.host", "127.0.0.1");
  }

  /** Refuses a context whose Kryo would fail on the first result, with a far less clear error. */
  public static void checkSerializer(SparkConf conf, String registrator) {
    if (conf.get(SERIALIZER, "").equals(KRYO) && !hasRegistrator(conf, registrator)) {
      throw new IllegalStateException(
          "This Spark context uses Kryo without the Queens registrator. Add %s to %s."
              .formatted(registrator, REGISTRATORS));
    }
  }

  private static boolean hasRegistrator(SparkConf conf, String registrator) {
    return Arrays.stream(conf.get(REGISTRATORS, "").split(",", -1))
        .anyMatch(name -> name.strip().equals(registrator));
  }

  /** Sends the program to the executors. Under {@code spark-submit}, that does so itself. */
  public static void sendOwnJars(SparkConf conf) {
    conf.setJars(
        Stream.of(SessionConf.class, Board.class)
            .flatMap(type -> Arrays.stream(JavaSparkContext.jarOfClass(type)))
            .map(jar -> "file:" + jar)
            .distinct()
            .toArray(String[]::new));
  }
}
