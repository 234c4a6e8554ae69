package nqueens.operation;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import nqueens.CountListener;
import nqueens.CountProgress;
import nqueens.count.LocalRunner;
import nqueens.count.RunSettings;
import nqueens.count.Runner;
import nqueens.count.TimeLimit;
import nqueens.search.Cancellation;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;

/** The settings that counts and audits share: where the tasks run, and who hears of them. */
public final class Execution {
  private @Nullable Runner runner;
  private boolean onThreads;
  private int partitions;
  private CountListener listener = new CountListener() {};
  private Consumer<CountProgress> observer = progress -> {};

  public void threads(int threads) {
    use(new LocalRunner(threads, Cancellation.NEVER), true);
  }

  public void runner(Runner given) {
    use(given, false);
  }

  public void partitions(int given) {
    if (given < 1) {
      throw new BadInputException("There must be at least 1 partition, not %s.", given);
    }
    partitions = given;
  }

  public void onProgress(Consumer<CountProgress> given) {
    observer = given;
  }

  public void listener(CountListener given) {
    listener = given;
  }

  public CountListener listener() {
    return listener;
  }

  public RunSettings settings(RunSettings.Counter counter, boolean traced, TimeLimit limit) {
    return new RunSettings(counter, partitions, traced, limit);
  }

  Runner runner() {
    return runner == null ? new LocalRunner() : runner;
  }

  void publish(CountProgress progress) {
    listener.progressed(progress);
    observer.accept(progress);
  }

  /** Returns what an operation throws for an I/O failure. An interrupt may have caused it. */
  public static RuntimeException unchecked(IOException failure) {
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
