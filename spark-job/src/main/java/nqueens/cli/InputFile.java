package nqueens.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import nqueens.checkpoint.Location;

/** A file that the user named: a local path, a Hadoop URI, or {@code -} for standard input. */
record InputFile(Terminal terminal, String path) {
  @FunctionalInterface
  interface Parser<T> {
    T parse(InputStream in) throws IOException;
  }

  /** Reads the file. A missing file is bad input too, and each such error names the file. */
  <T> T read(Parser<T> parser) throws IOException {
    try (InputStream in = open()) {
      return parser.parse(in);
    } catch (FileSystemException e) {
      throw new IllegalArgumentException("Cannot read " + Failures.describe(e) + ".", e);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(about(String.valueOf(e.getMessage())), e);
    }
  }

  void note(String remark) {
    terminal.note(about(remark));
  }

  boolean isStandardInput() {
    return path.equals("-");
  }

  private String about(String remark) {
    boolean ended = remark.matches("(?s).*[.?;]");
    return (isStandardInput() ? "standard input" : path) + ": " + remark + (ended ? "" : ".");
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
      throw new IllegalArgumentException("this is a folder, not a file");
    }
    return Files.newInputStream(location.localPath());
  }
}
