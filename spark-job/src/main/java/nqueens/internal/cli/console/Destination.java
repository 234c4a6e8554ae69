package nqueens.internal.cli.console;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import nqueens.checkpoint.Location;
import nqueens.internal.files.NewFiles;
import nqueens.internal.input.BadInputException;
import org.jspecify.annotations.Nullable;

/** Where output goes: a new file, local or on Hadoop, or standard output. */
public final class Destination {
  private final Terminal terminal;
  private final String description;
  private final @Nullable Location file;

  private Destination(Terminal terminal, String description, @Nullable Location file) {
    this.terminal = terminal;
    this.description = description;
    this.file = file;
  }

  /**
   * Returns the destination that {@code --output} names, which is standard output for null and for
   * {@code -}. Call it before the work: it refuses a file that exists or could not be written.
   */
  public static Destination of(Terminal terminal, @Nullable String path) throws IOException {
    return of(terminal, "--output", path);
  }

  /** As {@link #of(Terminal, String)}, for the file that another option names. */
  public static Destination of(Terminal terminal, String option, @Nullable String path)
      throws IOException {
    if (PathArguments.isStandardOutput(path)) {
      return new Destination(terminal, "standard output", null);
    }
    Location file = PathArguments.location(terminal, option, requireNonNull(path));
    if (file.name().isEmpty() || file.parent().contains(file.name())) {
      throw new BadInputException(
          "%s %s already exists, and is never overwritten. Name a new file.", option, path);
    }
    NewFiles.requireWritable(file.parent(), option + " " + path);
    return new Destination(terminal, option + " " + path, file);
  }

  /** Tells whether this is a file, and not standard output. */
  public boolean isFile() {
    return file != null;
  }

  /**
   * Writes an answer. The work behind it is never lost: if the file cannot be written, the answer
   * goes to standard output, no part of the file is left, and only then is the failure thrown.
   */
  public void write(NewFiles.Content answer) throws IOException {
    if (file == null) {
      print(answer);
      return;
    }
    try {
      NewFiles.write(file.parent(), file.name(), answer);
    } catch (IOException cause) {
      IOException failure = failure(cause);
      try {
        print(answer);
        terminal.adviseOnFailure("The answer went to standard output instead.");
      } catch (IOException e) {
        failure.addSuppressed(e);
      }
      throw failure;
    }
  }

  /**
   * Opens a buffered stream, for output that is written as the work goes on. Closing it makes a
   * file durable, and only flushes standard output.
   */
  public OutputStream open() throws IOException {
    return file == null ? standardOutput() : file.parent().create(file.name());
  }

  /** Deletes the file that {@link #open} made if nothing got into it. Tells whether it is gone. */
  public boolean deleteIfEmpty() {
    if (file == null) {
      return false;
    }
    try {
      try (InputStream in = file.parent().open(file.name())) {
        if (in.read() >= 0) {
          return false;
        }
      }
      file.parent().delete(file.name());
      return true;
    } catch (IOException e) {
      // The failure that led here is the one to report.
      return false;
    }
  }

  /** Returns a failure that names this destination. */
  public IOException failure(IOException cause) {
    return new IOException("Cannot write " + description, cause);
  }

  private void print(NewFiles.Content answer) throws IOException {
    try (OutputStream out = standardOutput()) {
      answer.writeTo(out);
    }
  }

  private OutputStream standardOutput() {
    terminal.showStatus("");
    return new BufferedOutputStream(terminal.out()) {
      @Override
      public void close() throws IOException {
        flush();
      }
    };
  }
}
