package nqueens.search;

import java.time.Duration;

/** The running clock of a {@link Budget}. It means nothing in another JVM. */
public final class Deadline {
  private final long start = System.nanoTime();
  private final long nanos;

  Deadline(Duration time) {
    nanos = time.toNanos();
  }

  /** Tells whether the time is up. */
  public boolean hasPassed() {
    return System.nanoTime() - start >= nanos;
  }

  /** Returns the time left, and at least a nanosecond so that it makes a valid budget. */
  public Duration remaining() {
    return Duration.ofNanos(Math.max(1, nanos - (System.nanoTime() - start)));
  }
}
