package nqueens;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import nqueens.count.LocalRunner;
import nqueens.count.RunSettings;
import nqueens.count.Runner;
import nqueens.search.Cancellation;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;

/** The settings that counts and audits share: where the tasks run, and who hears of them. */
final class Execution {
  private static final Duration LONGEST = Duration.ofDays(36_500);
  private static final long MAX_RESERVE_MILLIS = 10_000;

  /** Even a short run waits this long for its tasks, as each may hold many finished blocks. */
  private static final long MIN_GRACE_MILLIS = 2_000;

  private @Nullable Runner runner;
  private boolean onThreads;
  private int partitions;
  private long tasksEndMillis = Long.MAX_VALUE;
  private long cancelMillis = Long.MAX_VALUE;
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

  /** Starts the clock. Tasks aim to end a little early, and one that overruns is cancelled. */
  void startTimeout(Duration limit) {
    long millis = (limit.compareTo(LONGEST) < 0 ? limit : LONGEST).toMillis();
    long end = System.currentTimeMillis() + millis;
    tasksEndMillis = end - Math.min(millis / 10, MAX_RESERVE_MILLIS);
    cancelMillis = Math.max(end, tasksEndMillis + MIN_GRACE_MILLIS);
  }

  boolean hasTimeout() {
    return cancelMillis != Long.MAX_VALUE;
  }

  boolean isOverdue() {
    return System.currentTimeMillis() >= cancelMillis;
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
    return new RunSettings(counter, partitions, recorded, tasksEndMillis);
  }

  Runner runner() {
    return runner == null ? new LocalRunner() : runner;
  }

  void publish(CountProgress progress) {
    listener.progressed(progress);
    observer.accept(progress);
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
