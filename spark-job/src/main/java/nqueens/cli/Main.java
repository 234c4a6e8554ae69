package nqueens.cli;

import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import nqueens.spark.Submission;
import nqueens.spark.VectorBounds;

/** The {@code queens} program. */
public final class Main {
  private static final long STOP_SECONDS = 10;

  private Main() {}

  /** Runs a command. It returns on success, because YARN fails a run that calls exit. */
  public static void main(String[] args) {
    VectorBounds.skipChecks();
    Terminal terminal = Terminal.system();
    CountDownLatch finished = new CountDownLatch(1);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(terminal, finished), "queens-stop"));
    int code;
    try {
      code = run(terminal, args);
    } finally {
      finished.countDown();
    }
    // In cluster deploy mode any other code than 0 gets the driver restarted.
    boolean answered = code == ExitCode.NO || code == ExitCode.OUT_OF_BUDGET;
    if (code != ExitCode.OK && !(answered && Submission.isClusterMode())) {
      System.exit(code);
    }
  }

  /** Runs a command in this JVM, and returns its exit code. */
  static int run(Terminal terminal, String... words) {
    String[] args = RootCommand.withHelpSpeltOut(words);
    try {
      int code = RootCommand.parser(terminal, args).execute(args);
      // After a fault, such as a full disk, this would only report it again.
      if (code != ExitCode.FAULT) {
        terminal.flush();
      }
      return code;
    } catch (IOException | RuntimeException | OutOfMemoryError | LinkageError failure) {
      return Failures.report(failure, terminal);
    }
  }

  /** On Ctrl-C the JVM ends with 130 once its hooks have; this one lets the command wind up. */
  private static void stop(Terminal terminal, CountDownLatch finished) {
    terminal.interrupt();
    try {
      finished.await(terminal.isWatchingForInterrupt() ? STOP_SECONDS : 0, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
