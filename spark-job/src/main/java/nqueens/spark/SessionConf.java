package nqueens.spark;

import java.util.Arrays;
import java.util.stream.Stream;
import nqueens.board.Board;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** The Spark settings that the program sets itself, so that a bare {@code spark-submit} works. */
final class SessionConf {
  private static final String SERIALIZER = "spark.serializer";
  private static final String REGISTRATORS = "spark.kryo.registrator";
  private static final String REGISTRATOR = QueensRegistrator.class.getName();
  private static final String EXECUTOR_OPTIONS = "spark.executor.extraJavaOptions";
  private static final String KRYO = "org.apache.spark.serializer.KryoSerializer";

  private static final String JAVA = "org.apache.spark.serializer.JavaSerializer";
  private static final String EXCLUDE = "spark.excludeOnFailure.";
  private static final int USUAL_TRIES = 4;

  private SessionConf() {}

  /** Returns the settings for a master. The user's own settings win where they may. */
  static SparkConf create(Master master, String name, boolean counting) {
    SparkConf conf = forAnyMaster(master.url(), name);
    if (master.isLocal()) {
      // Nothing crosses a network, and the codec's native library is slow to load.
      conf.setIfMissing("spark.broadcast.compress", "false")
          // The web UI ignores the bind address, and would listen on every interface.
          .setIfMissing("spark.ui.enabled", "false");
    } else {
      tuneForCluster(conf);
    }
    if (counting && !master.isLocal()) {
      retryElsewhere(conf);
    }
    if (Kubernetes.isMaster(master.url())) {
      Kubernetes.nameHostsByNode(conf);
    }
    if (master.isLoopback()) {
      // Then the driver need listen on no other interface.
      conf.setIfMissing("spark.driver.bindAddress", "127.0.0.1")
          .setIfMissing("spark.driver.host", "127.0.0.1");
    }
    return conf;
  }

  private static SparkConf forAnyMaster(String master, String name) {
    SparkConf conf = new SparkConf().setMaster(master);
    // Without --name, spark-submit gives the main class or the jar.
    if (conf.get("spark.app.name", "nqueens.").matches("nqueens\\..*|.*\\.jar")) {
      conf.setAppName(name);
    }
    conf.set(SERIALIZER, canUseKryo() ? KRYO : JAVA).set("spark.kryo.registrationRequired", "true");
    if (!hasRegistrator(conf)) {
      String others = conf.get(REGISTRATORS, "");
      conf.set(REGISTRATORS, others.isBlank() ? REGISTRATOR : others + "," + REGISTRATOR);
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

  /**
   * Has Spark try a task elsewhere once it has failed twice on an executor, and keep its last try
   * for another machine. Left to itself, Spark gives it to the slot that has just come free. Any
   * setting of the user's on this matter leaves it all to them.
   */
  private static void retryElsewhere(SparkConf conf) {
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
  static void tuneForCluster(SparkConf conf) {
    // Spark 3.5 does not add the module. The user's own options come last, and so win.
    String options = "--add-modules=jdk.incubator.vector " + VectorBounds.javaOption();
    conf.set(EXECUTOR_OPTIONS, (options.strip() + " " + conf.get(EXECUTOR_OPTIONS, "")).strip())
        // YARN and Kubernetes would add up the executors lost over weeks, and then end the run.
        .setIfMissing("spark.executor.failuresValidityInterval", "10m");
    if (Submission.master().isEmpty()) {
      sendOwnJars(conf);
    }
  }

  /** Refuses a context whose Kryo would fail on the first result, with a far less clear error. */
  static void checkSerializer(SparkConf conf) {
    if (conf.get(SERIALIZER, "").equals(KRYO) && !hasRegistrator(conf)) {
      throw new IllegalStateException(
          "This Spark context uses Kryo without the Queens registrator. Add %s to %s."
              .formatted(REGISTRATOR, REGISTRATORS));
    }
  }

  private static boolean hasRegistrator(SparkConf conf) {
    return Arrays.stream(conf.get(REGISTRATORS, "").split(",", -1))
        .anyMatch(name -> name.strip().equals(REGISTRATOR));
  }

  /** Sends the program to the executors. Under {@code spark-submit}, that does so itself. */
  private static void sendOwnJars(SparkConf conf) {
    conf.setJars(
        Stream.of(SessionConf.class, Board.class)
            .flatMap(type -> Arrays.stream(JavaSparkContext.jarOfClass(type)))
            .map(jar -> "file:" + jar)
            .distinct()
            .toArray(String[]::new));
  }
}
