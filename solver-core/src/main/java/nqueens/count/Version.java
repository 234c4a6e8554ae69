package nqueens.count;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/** The version of this program. */
public final class Version {
  /** The version, as in the Maven build. */
  public static final String NUMBER = "1.0.0";

  /**
   * The version and the commit that was built, as in {@code 1.0.0+03b27ad}, which every record
   * holds. The commit ends in {@code .dirty} if files differed from it, and is left out if the
   * source had no Git history.
   */
  public static final String BUILD = NUMBER + readCommit();

  private Version() {}

  /** Returns the commit alone, if it is known. */
  public static Optional<String> commit() {
    return Stream.of(BUILD.split("\\+|\\.dirty")).skip(1).findFirst();
  }

  private static String readCommit() {
    Properties git = new Properties();
    // Through the class, Java would first search the JDK's own modules, which delays a short count.
    try (InputStream in =
        Version.class.getModule().getResourceAsStream("nqueens/count/git.properties")) {
      if (in != null) {
        git.load(in);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    String commit = git.getProperty("git.commit.id.abbrev", "");
    boolean dirty = Boolean.parseBoolean(git.getProperty("git.dirty"));
    return commit.isEmpty() ? "" : "+" + commit + (dirty ? ".dirty" : "");
  }
}
