package nqueens.count;

import java.io.Serializable;

/**
 * How work is run. No setting changes a result.
 *
 * @param counter which of a plan's counters runs
 * @param partitions the number of tasks for each plan, or 0 to size them by predicted cost
 * @param traced whether to look up the host and the CPU time, which delays a short count
 * @param deadlineMillis by when the tasks should have ended, in milliseconds since 1970. A task
 *     leaves out the blocks that would not
 */
public record RunSettings(Counter counter, int partitions, boolean traced, long deadlineMillis)
    implements Serializable {
  private static final long NO_DEADLINE = Long.MAX_VALUE;

  /** The quickest way. */
  public static final RunSettings DEFAULT = new RunSettings(Counter.QUICKEST, 0, false);

  /** Makes settings with no deadline. */
  public RunSettings(Counter counter, int partitions, boolean traced) {
    this(counter, partitions, traced, NO_DEADLINE);
  }

  boolean hasDeadline() {
    return deadlineMillis != NO_DEADLINE;
  }

  /** The counters of a plan. */
  public enum Counter {
    /** The vector kernel where there is one. */
    QUICKEST,
    /** The scalar kernel. */
    SCALAR,
    /** The counter that shares no kernel with the others. */
    AUDITOR
  }
}
