package nqueens.checkpoint;

import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.support.BadInputException;
import nqueens.support.FileNames;

/**
 * Where a file or a folder is: a local path or a Hadoop URI, as the user typed it.
 *
 * @param text the path or the URI
 */
public record Location(String text) {
  // A scheme of one letter would be a Windows drive.
  private static final Pattern SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]+:/");
  private static final Pattern FILE_SCHEME = Pattern.compile("(?i)file:(//(localhost)?(?=/))?");

  /** Refuses an empty path. */
  public Location {
    if (text.isBlank()) {
      throw new BadInputException("A path cannot be empty");
    }
  }

  /** Tells whether the text starts with a scheme, such as {@code hdfs:} or {@code file:}. */
  public boolean hasScheme() {
    return SCHEME.matcher(text).lookingAt() || FILE_SCHEME.matcher(text).lookingAt();
  }

  /** Tells whether it is reached without Hadoop: it has no scheme, or {@code file:}. */
  public boolean isLocal() {
    return !hasScheme() || FILE_SCHEME.matcher(text).lookingAt();
  }

  /** Returns the path of a local location. As in Hadoop, percent signs stand for themselves. */
  public Path localPath() {
    Matcher scheme = FILE_SCHEME.matcher(text);
    return FileNames.path(scheme.lookingAt() ? text.substring(scheme.end()) : text);
  }

  /** Returns the folder that holds what is here. */
  public Folder parent() {
    if (isLocal()) {
      Path parent = localPath().toAbsolutePath().getParent();
      return new LocalFolder(parent == null ? localPath() : parent);
    }
    return Folder.at(text.substring(0, text.lastIndexOf('/') + 1));
  }

  /** Tells whether another location is this one or lies within it, as far as their names show. */
  public boolean contains(Location other) {
    if (isLocal() && other.isLocal()) {
      Path inner = other.localPath().toAbsolutePath().normalize();
      return inner.startsWith(localPath().toAbsolutePath().normalize());
    }
    return (other.text + "/").startsWith(text.endsWith("/") ? text : text + "/");
  }

  /** Returns the name of what is here within its {@link #parent}. */
  public String name() {
    if (isLocal()) {
      return Objects.toString(localPath().getFileName(), "");
    }
    return text.substring(text.lastIndexOf('/') + 1);
  }

  @Override
  public String toString() {
    return text;
  }
}
