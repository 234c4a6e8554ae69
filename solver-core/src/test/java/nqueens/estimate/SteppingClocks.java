package nqueens.estimate;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/** Clocks that move by one step each time that they are read, however quick the machine is. */
public final class SteppingClocks {
  private SteppingClocks() {}

  public static Clocks of(Duration step) {
    AtomicLong now = new AtomicLong();
    LongSupplier clock = () -> now.addAndGet(step.toNanos());
    return new Clocks(clock, clock);
  }
}
