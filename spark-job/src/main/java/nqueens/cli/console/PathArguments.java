package nqueens.cli.console;

import nqueens.checkpoint.Folder;
import nqueens.checkpoint.Location;
import nqueens.spark.Submission;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;

/** Reads the paths and URIs that a command is given. */
public final class PathArguments {
  private PathArguments() {}

  /** Returns the folder that an option names. */
  public static Folder folder(Terminal terminal, String option, String path) {
    return Folder.at(location(terminal, option, path).text());
  }

  /** Reads the path that an option names, and refuses one that would land on an unknown disk. */
  public static Location location(Terminal terminal, String option, String path) {
    Location location = new Location(path);
    if (Submission.isClusterMode() && !location.hasScheme()) {
      throw new BadInputException(
          "%s %s would be on some worker's disk in cluster deploy mode. Give a URI such as hdfs://..., or file:/... for a folder that all machines share.",
          option, path);
    }
    if (!location.isLocal()) {
      terminal.prepareLogging();
    }
    return location;
  }

  /** Returns the path of one of the program's folders in the user's cache. */
  public static String inCache(String folder) {
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    String cache = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
    return (cache.isEmpty() ? home + "/.cache" : cache) + "/queens/" + folder;
  }

  /** Tells whether an option for output was left out, or names standard output. */
  public static boolean isStandardOutput(@Nullable String path) {
    return path == null || path.equals("-");
  }
}
