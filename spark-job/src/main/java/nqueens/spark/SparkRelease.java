package nqueens.spark;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A release of Spark.
 *
 * @param name such as {@code 3.5.5} or {@code 3.5.2-amzn-1}
 */
public record SparkRelease(String name) {
  private static final Pattern NUMBERS = Pattern.compile("(\\d{1,4})\\.(\\d{1,4}).*");

  /** Returns the release on the class path, if there is one, and loads none of its classes. */
  public static Optional<SparkRelease> installed() {
    try (InputStream in =
        SparkRelease.class.getResourceAsStream("/spark-version-info.properties")) {
      Properties build = new Properties();
      if (in != null) {
        build.load(in);
      }
      return Optional.ofNullable(build.getProperty("version")).map(SparkRelease::new);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Says why the installed release cannot run here, if it cannot. */
  public static Optional<String> refusal() {
    SparkRelease release = installed().orElse(null);
    if (release == null || !release.isBefore(4, 0)) {
      return Optional.empty();
    }
    if (release.isBefore(3, 5)) {
      return Optional.of(
          "Queens needs Spark 3.5 or newer, and this is Spark " + release.name() + ".");
    }
    // A standalone worker starts a driver without the options of Spark's launcher.
    return Object.class.getModule().isExported("sun.nio.ch", SparkRelease.class.getModule())
        ? Optional.empty()
        : Optional.of(
            "Spark 3.5 needs a JVM option that this driver lacks. Add"
                + " --driver-java-options=--add-opens=java.base/sun.nio.ch=ALL-UNNAMED");
  }

  /** Tells whether this is an older release. One with a name of another form is taken for new. */
  public boolean isBefore(int major, int minor) {
    Matcher numbers = NUMBERS.matcher(name);
    if (!numbers.matches()) {
      return false;
    }
    int own = Integer.parseInt(numbers.group(1));
    return own < major || (own == major && Integer.parseInt(numbers.group(2)) < minor);
  }
}
