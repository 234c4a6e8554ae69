package nqueens.search;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Threads that run tasks in the order given. One thread submits the tasks and takes the results. If
 * that thread is interrupted, its next wait throws {@link CancellationException}.
 */
public final class TaskPool<T> implements AutoCloseable {
  private static final long POLL_MILLIS = 50;

  private final ExecutorService threads;
  private final CompletionService<T> results;
  private volatile boolean closed;
  private int pending;

  /** Makes a pool that runs up to this many tasks at once. */
  public TaskPool(int threadCount) {
    threads = Executors.newFixedThreadPool(threadCount, job -> new Thread(job, "queens-task"));
    results = new ExecutorCompletionService<>(threads);
  }

  /** Queues a task. The cancellation that it is given is requested when the pool closes. */
  @SuppressWarnings("FutureReturnValueIgnored") // The completion service hands it back.
  public void submit(Function<Cancellation, T> task) {
    results.submit(() -> task.apply(() -> closed));
    pending++;
  }

  /** Returns the number of tasks whose results have not been taken. */
  public int pending() {
    return pending;
  }

  /** Waits briefly for a result, and throws what its task threw. */
  public @Nullable T poll() {
    try {
      Future<T> result = results.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
      if (result == null) {
        return null;
      }
      pending--;
      return result.get();
    } catch (InterruptedException | ExecutionException e) {
      throw failureOfWait(e);
    }
  }

  /** Returns what to throw for a wait that was interrupted, or whose task failed. */
  public static RuntimeException failureOfWait(Exception failure) {
    if (failure instanceof InterruptedException) {
      Thread.currentThread().interrupt();
      return new CancellationException("The work was interrupted");
    }
    if (failure.getCause() instanceof Error error) {
      throw error;
    }
    return failure.getCause() instanceof RuntimeException cause
        ? cause
        : new IllegalStateException(failure);
  }

  /** Hands over each pending result as its task ends, until cancellation is requested. */
  public void drain(Cancellation cancellation, Consumer<T> receiver) {
    while (pending > 0) {
      cancellation.check();
      T result = poll();
      if (result != null) {
        receiver.accept(result);
      }
    }
  }

  /** Cancels the tasks, and waits for them to let go of their cores and their memory. */
  @Override
  public void close() {
    closed = true;
    threads.shutdownNow();
    // An interrupted caller waits too, or its next count would share the heap with this one.
    boolean interrupted = Thread.interrupted();
    try {
      threads.awaitTermination(2, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
