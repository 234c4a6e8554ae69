package nqueens.estimate;

import java.util.function.LongSupplier;
import nqueens.search.Cancellation;
import nqueens.support.Host;

/**
 * The clocks of an estimate, in nanoseconds.
 *
 * @param wall the one for deadlines
 * @param cpu the calling thread's
 */
public record Clocks(LongSupplier wall, LongSupplier cpu) {
  public static final Clocks SYSTEM = new Clocks(System::nanoTime, Host::cpuNanos);

  public double secondsSince(long wallNanos) {
    return (wall.getAsLong() - wallNanos) / 1e9;
  }

  /** Returns a cancellation that also acts once this many seconds have passed since a start. */
  Cancellation after(long startNanos, double seconds, Cancellation cancellation) {
    return () -> cancellation.isRequested() || secondsSince(startNanos) >= seconds;
  }
}
