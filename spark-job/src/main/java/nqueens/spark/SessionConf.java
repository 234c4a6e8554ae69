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
  private static final String EXECUTOR_OPTIONS = "spark.executor.extraJavaOptions";
  private static final String KRYO = "org.apache.spark.serializer.KryoSerializer";
  private static final String REGISTRATOR = QueensRegistrator.class.getName();

  private SessionConf() {}

  static SparkConf create(Master master, String name) {
    SparkConf conf = new SparkConf().setMaster(master.url());
    if (conf.get("spark.app.name", "nqueens.").startsWith("nqueens.")) {
      conf.setAppName(name);
    }
    conf.set(SERIALIZER, KRYO).set("spark.kryo.registrationRequired", "true");
    if (!hasRegistrator(conf)) {
      String others = conf.get(REGISTRATORS, "");
      conf.set(REGISTRATORS, others.isBlank() ? REGISTRATOR : others + "," + REGISTRATOR);
    }
    conf.setIfMissing("spark.ui.showConsoleProgress", "false")
        // A gathered island can pass the usual 64m.
        .setIfMissing("spark.kryoserializer.buffer.max", "1g")
        // The driver keeps this history even with no web UI, and must stay small for weeks.
        .setIfMissing("spark.ui.retainedJobs", "100")
        .setIfMissing("spark.ui.retainedStages", "100")
        .setIfMissing("spark.ui.retainedTasks", "500");
    if (master.isLocal()) {
      // Nothing crosses a network, and the codec's native library is slow to load.
      conf.setIfMissing("spark.broadcast.compress", "false");
    } else {
      // The user's own options come last, and so win.
      String options = VectorBounds.javaOption() + " " + conf.get(EXECUTOR_OPTIONS, "");
      conf.set(EXECUTOR_OPTIONS, options.strip());
    }
    if (master.isLoopback()) {
      conf.setIfMissing("spark.driver.bindAddress", "127.0.0.1")
          .setIfMissing("spark.driver.host", "127.0.0.1")
          // The web UI ignores the bind address, and would listen on every interface.
          .setIfMissing("spark.ui.enabled", "false");
    }
    if (!master.isLocal() && Submission.master().isEmpty()) {
      conf.setJars(ownJars());
    }
    return conf;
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

  /** Without {@code spark-submit}, nobody else sends the program to the executors. */
  private static String[] ownJars() {
    return Stream.of(SessionConf.class, Board.class)
        .flatMap(type -> Arrays.stream(JavaSparkContext.jarOfClass(type)))
        .map(jar -> "file:" + jar)
        .distinct()
        .toArray(String[]::new);
  }
}
