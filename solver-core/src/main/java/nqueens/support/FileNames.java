package nqueens.support;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/**
 * Refuses the paths that this JVM would get wrong.
 *
 * <p>Java decodes file names in the locale's character set, and puts U+FFFD for each byte that does
 * not fit. Under {@code LC_ALL=C} the working folder {@code jörg} is thus known to it as {@code
 * j??rg}, and it would resolve every relative path against that other folder.
 */
public final class FileNames {
  private static final String UNDECODED = "\uFFFD";

  private FileNames() {}

  /** Returns the path that a text names. */
  public static Path path(String text) {
    if (text.contains(UNDECODED)) {
      throw refusal("'" + text + "'");
    }
    try {
      return checked(Path.of(text));
    } catch (InvalidPathException e) {
      throw new BadInputException("'%s' is not a path: %s.", text, e.getReason()).causedBy(e);
    }
  }

  /** Returns a path, unless it is relative to a working folder that Java cannot name. */
  public static Path checked(Path path) {
    if (!path.isAbsolute()) {
      requireWorkingFolder();
    }
    return path;
  }

  /** Tells whether Java knows the working folder by its true name. */
  static boolean canNameWorkingFolder() {
    return !System.getProperty("user.dir").contains(UNDECODED);
  }

  /** Refuses a working folder that Java cannot name. Spark and Hadoop cannot start in one. */
  public static void requireWorkingFolder() {
    if (!canNameWorkingFolder()) {
      throw refusal("the working folder " + System.getProperty("user.dir"));
    }
  }

  private static BadInputException refusal(String what) {
    String characterSet = System.getProperty("sun.jnu.encoding", "unknown");
    return new BadInputException(
        "Java cannot name %s in this locale's character set, %s. %s",
        what,
        characterSet,
        characterSet.equals("UTF-8")
            ? "Rename it, or set LC_ALL to the locale that it was named in."
            : "Set LC_ALL=C.UTF-8, or keep to names in ASCII.");
  }
}
