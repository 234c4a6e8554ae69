package nqueens.count;

import java.util.BitSet;
import java.util.List;
import nqueens.plan.Plan;

/**
 * The blocks to run, of one or more plans with distinct targets.
 *
 * @param parts one for each plan
 */
public record Work(List<Part> parts) {
  /**
   * The blocks to run of one plan.
   *
   * @param plan the plan
   * @param blocks their numbers, which nobody may change
   */
  public record Part(Plan plan, BitSet blocks) {}

  /** Leaves out the plans that have nothing to run. */
  public Work {
    parts = parts.stream().filter(part -> !part.blocks().isEmpty()).toList();
  }

  /** Tells whether there is nothing to run. */
  public boolean isEmpty() {
    return parts.isEmpty();
  }

  /** Returns the number of units. */
  public long units() {
    return parts.stream().mapToLong(part -> new Blocks(part.plan()).units(part.blocks())).sum();
  }

  /** Predicts the core-seconds. */
  public double cost(RunSettings settings) {
    return parts.stream()
        .mapToDouble(part -> new Blocks(part.plan()).cost(part.blocks()) * slowdown(part, settings))
        .sum();
  }

  /** Returns the bytes of heap that one running task needs. */
  public long minimumMemory() {
    return parts.stream().mapToLong(part -> part.plan().minimumMemory()).max().orElse(0);
  }

  static double slowdown(Part part, RunSettings settings) {
    if (settings.counter() != RunSettings.Counter.AUDITOR) {
      return 1;
    }
    Blocks blocks = new Blocks(part.plan());
    return Range.runsOf(part.blocks()).mapToDouble(blocks::auditCost).sum()
        / blocks.cost(part.blocks());
  }
}
