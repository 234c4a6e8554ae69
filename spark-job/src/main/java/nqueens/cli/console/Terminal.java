package nqueens.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import nqueens.search.Cancellation;
import nqueens.spark.Logging;
import nqueens.support.FileNames;

/** The streams of one run, and its Ctrl-C. Standard output holds only the answer. */
public final class Terminal {
  private static final String ERASE_LINE = "\r\033[K";

  private final InputStream in;

  private final OutputStream out;
  private final PrintStream err;
  private final boolean interactive;
  private volatile boolean verbose;
  private volatile boolean interrupted;
  private volatile boolean watchingForInterrupt;
  private String statusLine = "";
  private String advice = "";
  private String failure = "";
  private boolean wouldFailAgain;
  private boolean abandoned;

  /** Whether standard output is within a line, which progress on the same screen would erase. */
  private volatile boolean midLine;

  public Terminal(InputStream in, OutputStream out, PrintStream err, boolean interactive) {
    this.in = in;

    this.out = new BufferedOutputStream(new Abandonable(out), 1 << 16);
    this.err = err;
    this.interactive = interactive;
  }

  public static Terminal system() {
    // System.out would swallow the error of a closed pipe or a full disk.
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    return new Terminal(System.in, out, System.err, errorIsTerminal());
  }

  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs JDK 22.
  private static boolean errorIsTerminal() {
    if ("dumb".equals(System.getenv("TERM"))) {
      return false;
    }
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException notLinux) {
      return System.console() != null;
    }
  }

  public InputStream in() {
    return in;
  }

  /** Returns standard output, which is buffered, and flushed when the command returns. */
  public OutputStream out() {
    return out;
  }

  /** Tells whether the reader of standard output has gone. */
  public boolean isOutputAbandoned() {
    return abandoned;
  }

  /** Prints a line of the answer at once. */
  public void println(String line) throws IOException {
    out.write((line + "\n").getBytes(UTF_8));
    out.flush();
  }

  /** Prints a line on standard error, above the progress bar. Any thread may call it. */
  public synchronized void note(String line) {
    err.print((statusLine.isEmpty() ? "" : ERASE_LINE) + line + "\n" + statusLine());
    err.flush();
  }

  /** Replaces the last line of an interactive terminal. An empty line erases it. */
  synchronized void showStatus(String line) {
    if (!line.equals(statusLine) && (line.isEmpty() || !midLine)) {
      statusLine = line;
      err.print(ERASE_LINE + statusLine());
      err.flush();
    }
  }

  /** Keeps a line to print after the error, if the command fails. An empty line prints nothing. */
  public void adviseOnFailure(String line) {
    advice = line;
  }

  /** Keeps why the command failed, and whether running it again would end the same way. */
  public void failed(String reason, boolean lasting) {
    failure = reason;
    wouldFailAgain = lasting;
  }

  public String failure() {
    return failure;
  }

  public boolean wouldFailAgain() {
    return wouldFailAgain;
  }

  public void noteAdvice() {
    if (!advice.isEmpty()) {
      note(advice);
    }
  }

  /** With wrapping off, so that a narrow terminal cuts the line and does not scroll. */
  private String statusLine() {
    return statusLine.isEmpty() ? "" : "\033[?7l" + statusLine + "\033[?7h";
  }

  boolean isInteractive() {
    return interactive;
  }

  public void beVerbose() {
    verbose = true;
  }

  public void trace(Throwable failure) {
    if (verbose) {
      failure.printStackTrace(err);
    }
  }

  /** Silences Spark and Hadoop unless {@code --verbose} was given. Call it before using either. */
  public void prepareLogging() {
    FileNames.requireWorkingFolder();
    if (!verbose) {
      Logging.quiet();
    }
  }

  /** Returns Ctrl-C. A command that has asked for it gets a few seconds to stop by itself. */
  public Cancellation cancellation() {
    watchingForInterrupt = true;
    return this::isInterrupted;
  }

  public boolean isWatchingForInterrupt() {
    return watchingForInterrupt;
  }

  public void interrupt() {
    interrupted = true;
  }

  public boolean isInterrupted() {
    return interrupted;
  }

  /** Drops what a reader such as {@code head} no longer wants. A full disk is still a fault. */
  private final class Abandonable extends FilterOutputStream {
    Abandonable(OutputStream out) {
      super(out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      midLine = true;
      showStatus("");
      try {
        out.write(bytes, offset, length);
        midLine = length > 0 && bytes[offset + length - 1] != '\n';
      } catch (IOException failure) {
        // Java gives only the system's message, which the launcher keeps in English.
        abandoned = String.valueOf(failure.getMessage()).contains("pipe");
        if (!abandoned) {
          throw failure;
        }
      }
    }
  }
}
