package nqueens.count;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import nqueens.search.Cancellation;
import org.jspecify.annotations.Nullable;

/** Threads that run tasks in the order given. One thread gives the tasks and takes the reports. */
final class Crew implements AutoCloseable {
  private static final long POLL_MILLIS = 50;

  private final Workshop workshop;
  private final ExecutorService threads;
  private final CompletionService<Report> reports;
  private volatile boolean closed;
  private int pending;

  Crew(Workshop workshop, int threadCount) {
    this.workshop = workshop;
    threads = Executors.newFixedThreadPool(threadCount, job -> new Thread(job, "queens-count"));
    reports = new ExecutorCompletionService<>(threads);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The completion service hands it back.
  void submit(Task task) {
    Cancellation untilClosed = () -> closed;
    reports.submit(() -> workshop.run(task, untilClosed));
    pending++;
  }

  /** Returns the number of tasks whose reports have not been taken. */
  int pending() {
    return pending;
  }

  /** Waits briefly for a report, and throws what its task threw. */
  @Nullable Report poll() {
    Future<Report> report;
    try {
      report = reports.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      throw interrupted();
    }
    if (report == null) {
      return null;
    }
    pending--;
    return await(report);
  }

  /** Waits for a result, and throws what its task threw. */
  static <T> T await(Future<T> result) {
    try {
      return result.get();
    } catch (InterruptedException e) {
      throw interrupted();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }

  private static CancellationException interrupted() {
    Thread.currentThread().interrupt();
    return new CancellationException("The count was interrupted");
  }

  /** Cancels the tasks, and waits for them to let go of their cores and their memory. */
  @Override
  public void close() {
    closed = true;
    threads.shutdownNow();
    try {
      threads.awaitTermination(2, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
