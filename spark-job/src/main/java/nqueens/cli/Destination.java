package nqueens.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import nqueens.checkpoint.Location;
import nqueens.spark.Submission;
import org.jspecify.annotations.Nullable;

/** Where an answer goes: a new file, local or on Hadoop, or standard output. */
final class Destination {
  private final Terminal terminal;
  private final @Nullable Location file;

  private Destination(Terminal terminal, @Nullable Location file) {
    this.terminal = terminal;
    this.file = file;
  }

  /**
   * Returns the destination that {@code --output} names, or standard output for null. Call it
   * before the work: it refuses a file that exists or could not be written.
   */
  static Destination of(Terminal terminal, @Nullable String path) throws IOException {
    return of(terminal, "--output", path);
  }

  /** As {@link #of(Terminal, String)}, for the file that another option names. */
  static Destination of(Terminal terminal, String option, @Nullable String path)
      throws IOException {
    if (path == null) {
      return new Destination(terminal, null);
    }
    Location file = location(terminal, option, path);
    if (file.name().isEmpty() || file.parent().contains(file.name())) {
      throw new IllegalArgumentException(
          option + " " + path + " already exists, and is never overwritten. Name a new file.");
    }
    try {
      file.parent().checkWritable();
    } catch (IOException e) {
      throw new IOException("Cannot write " + option + " " + path, e);
    }
    return new Destination(terminal, file);
  }

  /** Reads the path that an option names, and refuses one that would land on an unknown disk. */
  static Location location(Terminal terminal, String option, String path) {
    Location location = new Location(path);
    if (Submission.isClusterMode() && !location.hasScheme()) {
      throw new IllegalArgumentException(
          ("%s %s would be on some worker's disk in cluster deploy mode. Give a URI such as"
                  + " hdfs://..., or file:/... for a folder that all machines share.")
              .formatted(option, path));
    }
    if (!location.isLocal()) {
      terminal.prepareLogging();
    }
    return location;
  }

  boolean isFile() {
    return file != null;
  }

  /** Opens a buffered stream. Closing it makes a file durable, and only flushes standard output. */
  OutputStream open() throws IOException {
    if (file != null) {
      return file.parent().create(file.name());
    }
    terminal.showStatus("");
    return new BufferedOutputStream(terminal.out()) {
      @Override
      public void close() throws IOException {
        flush();
      }
    };
  }
}
