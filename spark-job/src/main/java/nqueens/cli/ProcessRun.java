package nqueens.cli;

import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import nqueens.cli.console.ExitCode;
import nqueens.cli.console.Terminal;
import nqueens.spark.RunningContext;
import nqueens.spark.SparkRelease;
import nqueens.spark.Submission;
import nqueens.spark.VectorBounds;

/** Runs a command as the program of a JVM, and ends as whoever started that JVM expects. */
public final class ProcessRun {
  /** A constant, so that a Java that is too old for this class can print it too. */
  public static final String SUPERVISED_END =
      "Ending with exit code 0, as --supervise would repeat this failure for ever.";

  private static final long STOP_SECONDS = 10;

  private ProcessRun() {}

  /** Exits or throws if the command fails, unless Spark would then repeat it for ever. */
  public static void run(String[] args, boolean supervised) {
    if (RunningContext.master().isPresent()) {
      // The JVM is a notebook's or a service's: its streams, signals and exit are not ours.
      Terminal terminal = new Terminal(System.in, System.out, System.err, false);
      throwIfFailed(Program.run(terminal, args), terminal);
      return;
    }
    UserSignal.stopAsSigtermDoes();
    Terminal terminal = Terminal.system();
    Optional<String> refusal = Submission.master().flatMap(master -> SparkRelease.refusal());
    if (refusal.isPresent()) {
      terminal.note("queens: " + refusal.get());
      terminal.failed(refusal.get(), true);
      end(ExitCode.FAULT, terminal, supervised);
    } else {
      end(runUntilSignalled(terminal, args), terminal, supervised);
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

  private static void end(int code, Terminal terminal, boolean supervised) {
    if (YarnDriver.isThisJvm()) {
      // YARN shows the exception as the application's diagnostics.
      throwIfFailed(code, terminal);
    } else if (supervised && (Failures.isVerdict(code) || terminal.wouldFailAgain())) {
      if (Failures.isVerdict(code)) {
        terminal.note("queens: " + Failures.summary(code, terminal));
      }
      terminal.note(SUPERVISED_END);
    } else if (code != ExitCode.OK) {
      System.exit(code);
    }
  }

  private static void throwIfFailed(int code, Terminal terminal) {
    if (code != ExitCode.OK) {
      throw new IllegalStateException("queens: " + Failures.summary(code, terminal));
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
