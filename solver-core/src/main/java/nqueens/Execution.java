package nqueens;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import nqueens.count.LocalRunner;
import nqueens.count.RunSettings;
import nqueens.count.Runner;
import nqueens.count.Work;
import nqueens.internal.input.BadInputException;
import nqueens.search.Cancellation;
import org.jspecify.annotations.Nullable;

/** The settings that counts and audits share: where the tasks run, and who hears of them. */
final class Execution {
  private @Nullable Runner runner;
  private boolean onThreads;
  private int partitions;
  private @Nullable Timeout timeout;
  private CountListener listener = new CountListener() {};
  private Consumer<CountProgress> observer = progress -> {};

  void threads(int threads) {
    use(new LocalRunner(threads, Cancellation.NEVER), true);
  }

  void runner(Runner given) {
    use(given, false);
  }

  void partitions(int given) {
    if (given < 1) {
      throw new BadInputException("There must be at least 1 partition, not %s.", given);
    }
    partitions = given;
  }

  /** Starts the clock of a time limit, if there is one. */
  void startTimeout(@Nullable Duration limit) {
    timeout = limit == null ? null : new Timeout(limit);
  }

  boolean hasTimeout() {
    return timeout != null;
  }

  void onProgress(Consumer<CountProgress> given) {
    observer = given;
  }

  void listener(CountListener given) {
    listener = given;
  }

  CountListener listener() {
    return listener;
  }

  RunSettings settings(RunSettings.Counter counter, boolean recorded) {
    return new RunSettings(counter, partitions, recorded);
  }

  /** Runs work, and hands each report first to {@code next} and then to the tracker. */
  void run(Work work, RunSettings settings, ProgressTracker tracker, Runner.Listener next) {
    if (work.isEmpty()) {
      return;
    }
    Runner.Listener following = new ProgressReporter(next, tracker, listener, observer);
    Runner chosen = runner == null ? new LocalRunner() : runner;
    (timeout == null ? chosen : timeout.limiting(chosen)).run(work, settings, following);
  }

  /** Returns what an operation throws for an I/O failure. An interrupt may have caused it. */
  static RuntimeException unchecked(IOException failure) {
    if (!Thread.currentThread().isInterrupted()) {
      return new UncheckedIOException(failure);
    }
    CancellationException interrupted = new CancellationException("The work was interrupted");
    interrupted.initCause(failure);
    return interrupted;
  }

  private void use(Runner given, boolean threads) {
    if (runner != null && onThreads != threads) {
      throw new BadInputException(
          "Threads run in this JVM, so they cannot go with another runner.");
    }
    runner = given;
    onThreads = threads;
  }
}
