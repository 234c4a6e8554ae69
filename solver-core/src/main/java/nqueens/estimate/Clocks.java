package nqueens.estimate;

import java.util.function.LongSupplier;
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
}
