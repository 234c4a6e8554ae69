package nqueens.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import nqueens.internal.cli.Program;
import nqueens.internal.cli.console.ExitCode;
import nqueens.internal.cli.console.Terminal;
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
    UserSignal.stopAsSigtermDoes();
    int code;
    try {
      code = Program.run(terminal, args);
    } finally {
      finished.countDown();
    }
    // In cluster deploy mode any other code than 0 gets the driver restarted.
    boolean answered = code == ExitCode.NO || code == ExitCode.OUT_OF_BUDGET;
    if (code != ExitCode.OK && !(answered && Submission.isClusterMode())) {
      System.exit(code);
    }
  }

  /**
   * On Ctrl-C the JVM ends with 130 once its hooks have; this one lets the command store its work
   * and stop.
   */
  private static void stop(Terminal terminal, CountDownLatch finished) {
    terminal.interrupt();
    try {
      finished.await(terminal.isWatchingForInterrupt() ? STOP_SECONDS : 0, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
