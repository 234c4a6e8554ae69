package nqueens.spark;

import org.apache.spark.SparkConf;
import org.jspecify.annotations.Nullable;

/** The logging of Spark and Hadoop in this JVM. */
public final class Logging {
  /** Log4j holds its context weakly, so a collection before Spark starts would undo the level. */
  @SuppressWarnings("UnusedVariable")
  private static @Nullable Object context;

  private static volatile boolean logsErrors;

  private Logging() {}

  /**
   * Turns it off, but for the errors of a job that was submitted to a cluster: they may be all that
   * tells why it ended. A Log4j configuration of the user's, or a running context, keeps its own.
   */
  public static void quiet() {
    if (System.getProperty("log4j2.configurationFile") != null
        || System.getProperty("log4j.configurationFile") != null
        || RunningContext.master().isPresent()) {
      return;
    }
    if (Submission.master().isEmpty()) {
      leaveOutLog4j();
    } else {
      logsErrors = !new Master(Submission.master().get()).isLocal();
      setLevel(logsErrors ? "ERROR" : "OFF");
    }
  }

  /** While Spark stops, it logs an error for each task that was cancelled, which is no news. */
  static void beforeStop() {
    if (logsErrors) {
      setLevel("OFF");
    }
  }

  /** Starting Log4j only to silence it would be an eighth of Spark's start. */
  private static void leaveOutLog4j() {
    System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
    System.setProperty("slf4j.internal.verbosity", "ERROR");
    // Netty turns to the Log4j API when SLF4J is off.
    System.setProperty(
        "log4j2.provider", "org.apache.logging.log4j.simple.internal.SimpleProvider");
    System.setProperty("log4j2.simplelogLevel", "OFF");
  }

  private static void setLevel(String level) {
    try {
      // Otherwise Spark's first message would load its default profile over the level set here.
      new SparkConf(false).initializeLogIfNecessary(false, true);
      // By name, because a Spark installation may log through another SLF4J back end.
      context =
          Class.forName("org.apache.logging.log4j.LogManager")
              .getMethod("getContext", boolean.class)
              .invoke(null, false);
      Class.forName("org.apache.logging.log4j.core.config.Configurator")
          .getMethod("setLevel", String.class, String.class)
          .invoke(null, "", level);
    } catch (ReflectiveOperationException | LinkageError otherBackEnd) {
      // Its own configuration rules then.
    }
  }
}
