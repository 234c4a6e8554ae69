package nqueens.cli.console;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import nqueens.checkpoint.Location;
import nqueens.support.BadInputException;

/** A file that the user named: a local path, a Hadoop URI, or {@code -} for standard input. */
public record InputFile(Terminal terminal, String path) {
  /** Makes a value of a file's bytes. */
  @FunctionalInterface
  public interface Parser<T> {
    /** Reads the stream, and throws {@link BadInputException} if it is malformed. */
    T parse(InputStream in) throws IOException;
  }

  /** Reads the file. A missing file is bad input too, and each such error names the file. */
  public <T> T read(Parser<T> parser) throws IOException {
    try (InputStream in = open()) {
      try {
        return parser.parse(in);
      } catch (BadInputException e) {
        throw e.within(name() + ": ", fullStop(e.getMessage()));
      }
    } catch (FileSystemException e) {
      throw new BadInputException("Cannot read %s.", ErrorText.describe(e)).causedBy(e);
    }
  }

  /** Prints a remark about the file on standard error. */
  public void note(String remark) {
    terminal.note(name() + ": " + remark + fullStop(remark));
  }

  /** Tells whether the path is {@code -}. */
  public boolean isStandardInput() {
    return path.equals("-");
  }

  /** Tells whether a later run would find the same bytes there, as it would not in a pipe. */
  public boolean canBeReadAgain() {
    if (isStandardInput()) {
      return false;
    }
    Location location = new Location(path);
    if (!location.isLocal()) {
      return true;
    }
    // A descriptor such as /dev/stdin may be open on a regular file, but only in this process.
    Path file = location.localPath();
    boolean descriptor = Stream.of("/dev/stdin", "/dev/fd", "/proc").anyMatch(file::startsWith);
    return !descriptor && Files.isRegularFile(file);
  }

  private String name() {
    return isStandardInput() ? "standard input" : path;
  }

  private static String fullStop(String remark) {
    return remark.matches("(?s).*[.?;]") ? "" : ".";
  }

  private InputStream open() throws IOException {
    if (isStandardInput()) {
      return terminal.in();
    }
    Location location = new Location(path);
    if (!location.isLocal()) {
      terminal.prepareLogging();
      return location.parent().open(location.name());
    }
    if (Files.isDirectory(location.localPath())) {
      throw new BadInputException("%s: this is a folder, not a file.", path);
    }
    return Files.newInputStream(location.localPath());
  }
}
