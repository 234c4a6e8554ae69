package nqueens;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.time.Duration;

/** Repeats the reads and writes of a checkpoint folder while it is out of reach, for a time. */
final class FolderRetries {
  private static final Duration PAUSE = Duration.ofSeconds(1);

  /** Some use of the folder that does no harm if it is repeated. */
  @FunctionalInterface
  interface Step {
    void run() throws IOException;
  }

  private final Duration limit;
  private final CountListener listener;
  private boolean failing;
  private long firstFailureNanos;
  private long lastFailureNanos;

  /** Gives up once the folder has failed for as long as {@code limit}. */
  FolderRetries(Duration limit, CountListener listener) {
    this.limit = limit;
    this.listener = listener;
  }

  /**
   * Tries a step unless one has only just failed, and tells whether it was done. It never waits.
   */
  boolean attempt(Step step) throws IOException {
    if (failing && since(lastFailureNanos).compareTo(PAUSE) < 0) {
      return false;
    }
    try {
      step.run();
    } catch (UncheckedIOException e) {
      onFailure(requireNonNull(e.getCause()));
      return false;
    } catch (IOException e) {
      onFailure(e);
      return false;
    }
    if (failing) {
      failing = false;
      listener.folderRecovered();
    }
    return true;
  }

  /** Repeats a step until it is done. */
  void repeat(Step step) throws IOException {
    while (!attempt(step)) {
      try {
        Thread.sleep(PAUSE.toMillis());
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("Interrupted while waiting for the checkpoint folder");
      }
    }
  }

  private void onFailure(IOException failure) throws IOException {
    lastFailureNanos = System.nanoTime();
    if (!failing) {
      failing = true;
      firstFailureNanos = lastFailureNanos;
    }
    Duration left = limit.minus(since(firstFailureNanos));
    if (left.isNegative() || left.isZero() || Thread.currentThread().isInterrupted()) {
      throw failure;
    }
    listener.folderFailed(failure, left);
  }

  private static Duration since(long nanos) {
    return Duration.ofNanos(System.nanoTime() - nanos);
  }
}
