package nqueens.count;

import java.io.Serializable;

/**
 * How work is run. No setting changes a result.
 *
 * @param counter which of a plan's counters runs
 * @param partitions the number of tasks for each plan, or 0 to size them by predicted cost
 * @param traced whether to look up the host and the CPU time, which delays a short count
 * @param limit a task leaves out the blocks that would not end within it
 */
public record RunSettings(Counter counter, int partitions, boolean traced, TimeLimit limit)
    implements Serializable {

  /** The quickest way. */
  public static final RunSettings DEFAULT = new RunSettings(Counter.QUICKEST, 0, false);

  /** Makes settings with no time limit. */
  public RunSettings(Counter counter, int partitions, boolean traced) {
    this(counter, partitions, traced, TimeLimit.NONE);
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
