package nqueens.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.Optional;
import java.util.regex.Pattern;
import nqueens.checkpoint.Location;
import nqueens.files.NewFiles;
import nqueens.files.Overlap;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Where output goes: standard output, or a file, local or on Hadoop. The file is new, or already
 * holds the same answer.
 */
public final class Destination {
  private static final int START_BYTES = 200;

  private final Terminal terminal;
  private final String description;
  private final @Nullable Location file;
  private final SameAnswer same;
  private boolean exists;

  private Destination(
      Terminal terminal, String description, @Nullable Location file, SameAnswer same) {
    this.terminal = terminal;
    this.description = description;
    this.file = file;
    this.same = same;
  }

  /**
   * Returns the destination that {@code --output} names, which is standard output for null and for
   * {@code -}. Call it before the work: it refuses a file that could not be written, or that exists
   * and is plainly something else.
   */
  public static Destination of(Terminal terminal, @Nullable String path, SameAnswer same)
      throws IOException {
    return of(terminal, "--output", path, same);
  }

  /** As {@link #of(Terminal, String, SameAnswer)}, for the file that another option names. */
  public static Destination of(
      Terminal terminal, String option, @Nullable String path, SameAnswer same) throws IOException {
    if (PathArguments.isStandardOutput(path)) {
      return new Destination(terminal, "standard output", null, same);
    }
    Location file = PathArguments.location(terminal, option, requireNonNull(path));
    Destination destination = new Destination(terminal, option + " " + path, file, same);
    destination.exists = file.name().isEmpty() || file.parent().contains(file.name());
    if (!destination.exists) {
      NewFiles.requireWritable(file.parent(), destination.description);
    } else if (file.name().isEmpty() || !mayHoldAnswer(file, same)) {
      throw destination.refusal();
    }
    return destination;
  }

  private static boolean mayHoldAnswer(Location file, SameAnswer same) {
    try {
      return startOf(file)
          .filter(
              start ->
                  (start.isEmpty() && Restarts.arePossible())
                      || Pattern.compile(same.start()).matcher(start).lookingAt())
          .isPresent();
    } catch (IOException unreadable) {
      return false;
    }
  }

  /** Returns how an output that exists begins, or nothing if it is no plain file. */
  public static Optional<String> startOf(Location file) throws IOException {
    // Opening a pipe or a device could wait for ever.
    if (file.isLocal() && !Files.isRegularFile(file.localPath())) {
      return Optional.empty();
    }
    try (InputStream in = file.parent().open(file.name())) {
      return Optional.of(new String(in.readNBytes(START_BYTES), UTF_8));
    }
  }

  /** Tells whether the file was there before the work, and may hold the answer. */
  public boolean exists() {
    return exists;
  }

  /** Returns what to throw if the file exists and must not be used. */
  public BadInputException refusal() {
    return new BadInputException(
        "%s already exists, and is never overwritten. Name a new file.", description);
  }

  /**
   * Tells whether the file holds this answer already, or else is yet to be written.
   *
   * @throws BadInputException if it holds something else
   */
  public boolean holds(NewFiles.Content answer) throws IOException {
    if (file == null || !exists) {
      return false;
    }
    Overlap overlap = Restarts.compare(file.parent(), file.name(), answer);
    if (overlap == Overlap.START) {
      exists = false;
      return false;
    }
    if (overlap == Overlap.OTHER
        && !same.despiteOtherBytes().holds(file.parent(), file.name(), answer)) {
      throw new BadInputException(
          "%s already exists with another answer, and is never overwritten.", description);
    }
    terminal.note(description + " already holds the answer, and stays as it is.");
    return true;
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
    try {
      writeBesideAnswer(answer);
    } catch (BadInputException | IOException failure) {
      if (file != null) {
        printInstead(answer, failure);
      }
      throw failure;
    }
  }

  /** As {@link #write}, for what must never end up on standard output in place of its file. */
  public void writeBesideAnswer(NewFiles.Content content) throws IOException {
    if (file == null) {
      print(content);
      return;
    }
    try {
      if (!holds(content)) {
        NewFiles.write(file.parent(), file.name(), content);
      }
    } catch (IOException cause) {
      throw failure(cause);
    }
  }

  private void printInstead(NewFiles.Content answer, Exception failure) {
    try {
      print(answer);
      terminal.adviseOnFailure("The answer went to standard output instead.");
    } catch (IOException e) {
      failure.addSuppressed(e);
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
    return new BufferedOutputStream(terminal.out()) {
      @Override
      public void close() throws IOException {
        flush();
      }
    };
  }
}
