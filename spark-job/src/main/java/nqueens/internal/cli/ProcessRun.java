package nqueens.internal.cli;

import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import nqueens.internal.cli.console.ExitCode;
import nqueens.internal.cli.console.Terminal;
import nqueens.internal.spark.setup.RunningContext;
import nqueens.internal.spark.setup.SparkRelease;
import nqueens.spark.Submission;
import nqueens.spark.VectorBounds;

/** Runs a command as the program of a JVM, and ends as whoever started that JVM expects. */
public final class ProcessRun {
  private static final long STOP_SECONDS = 10;

  private ProcessRun() {}

  /** Returns if the command gave an answer, and otherwise exits or throws. */
  public static void run(String[] args) {
    if (RunningContext.master().isPresent()) {
      // The JVM is a notebook's or a service's: its streams, signals and exit are not ours.
      Terminal terminal = new Terminal(System.in, System.out, System.err, false);
      throwUnlessAnswered(Program.run(terminal, args), terminal);
      return;
    }
    UserSignal.stopAsSigtermDoes();
    Terminal terminal = Terminal.system();
    Optional<String> refusal = Submission.master().flatMap(master -> SparkRelease.refusal());
    if (refusal.isPresent()) {
      terminal.note("queens: " + refusal.get());
      terminal.failed(refusal.get(), true);
      end(ExitCode.FAULT, terminal);
    } else {
      end(runUntilSignalled(terminal, args), terminal);
    }
  }

  private static int runUntilSignalled(Terminal terminal, String[] args) {
    VectorBounds.skipChecks();
    CountDownLatch finished = new CountDownLatch(1);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(terminal, finished), "queens-stop"));
    try {
      return Program.run(terminal, args);
    } finally {
      finished.countDown();
      UserSignal.stopIfPending();
    }
  }

  private static void end(int code, Terminal terminal) {
    // In cluster deploy mode any other code than 0 gets the driver restarted.
    if (code == ExitCode.OK || (isAnswer(code) && Submission.isClusterMode())) {
      return;
    }
    if (YarnDriver.isThisJvm()) {
      // YARN shows the exception as the application's diagnostics.
      throwUnlessAnswered(code, terminal);
    } else if (isSupervised() && terminal.wouldFailAgain()) {
      terminal.note("Ending with exit code 0, as --supervise would repeat this failure for ever.");
    } else {
      System.exit(code);
    }
  }

  private static boolean isSupervised() {
    return Submission.isClusterMode() && Boolean.getBoolean("spark.driver.supervise");
  }

  private static boolean isAnswer(int code) {
    return code == ExitCode.OK || code == ExitCode.NO || code == ExitCode.OUT_OF_BUDGET;
  }

  private static void throwUnlessAnswered(int code, Terminal terminal) {
    if (!isAnswer(code)) {
      throw new IllegalStateException(
          "queens: " + terminal.failure() + " (exit code " + code + ")");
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
