package nqueens.count;

/** Tells the tasks of one JVM whether a block would end in time, at the pace of those before it. */
final class DeadlineGuard {
  /** A block that overruns is lost, and blocks vary about their prediction. */
  private static final double MARGIN = 1.5;

  private final long deadlineMillis;

  // Both start at a second, so that the first blocks, which wait for the JIT, do not set the pace.
  private double predictedSeconds = 1;
  private double spentSeconds = 1;

  DeadlineGuard(long deadlineMillis) {
    this.deadlineMillis = deadlineMillis;
  }

  synchronized boolean allows(double cost, long nowMillis) {
    return MARGIN * cost * spentSeconds / predictedSeconds <= (deadlineMillis - nowMillis) / 1e3;
  }

  /** Learns from a block that took this much wall time. */
  synchronized void add(double cost, long millis) {
    predictedSeconds += cost;
    spentSeconds += Math.max(0, millis) / 1e3;
  }
}
