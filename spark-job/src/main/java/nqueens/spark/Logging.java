package nqueens.spark;

import org.jspecify.annotations.Nullable;

/** The logging of Spark and Hadoop in this JVM. Not part of the API. */
public final class Logging {
  /** Log4j holds its context weakly, so a collection before Spark starts would undo the level. */
  @SuppressWarnings("UnusedVariable")
  private static @Nullable Object context;

  private Logging() {}

  /** Turns it off, unless the user has named a Log4j configuration of their own. */
  public static void quiet() {
    if (System.getProperty("log4j2.configurationFile") != null
        || System.getProperty("log4j.configurationFile") != null) {
      return;
    }
    try {
      // By name, because a Spark installation may log through another SLF4J back end.
      context =
          Class.forName("org.apache.logging.log4j.LogManager")
              .getMethod("getContext", boolean.class)
              .invoke(null, false);
      Class.forName("org.apache.logging.log4j.core.config.Configurator")
          .getMethod("setLevel", String.class, String.class)
          .invoke(null, "", "OFF");
    } catch (ReflectiveOperationException otherBackEnd) {
      // Its own configuration rules then.
    }
  }
}
