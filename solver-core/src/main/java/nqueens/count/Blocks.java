package nqueens.count;

import java.util.BitSet;
import nqueens.plan.Plan;

/**
 * A plan seen as numbered blocks of units.
 *
 * @param plan the plan
 */
public record Blocks(Plan plan) {
  /** Returns the number of blocks. */
  public int count() {
    return Math.toIntExact(-Math.floorDiv(-plan.size(), plan.blockSize()));
  }

  /** Returns the first unit of a block, or the plan's size for the block after the last. */
  public long firstUnit(int block) {
    return Math.min(plan.size(), block * plan.blockSize());
  }

  /** Returns the number of units in a block. */
  public long units(int block) {
    return firstUnit(block + 1) - firstUnit(block);
  }

  /** Returns the number of units in some blocks. */
  public long units(BitSet blocks) {
    return Range.runsOf(blocks).mapToLong(run -> firstUnit(run.to()) - firstUnit(run.from())).sum();
  }

  /** Predicts the core-seconds of some blocks. */
  public double cost(BitSet blocks) {
    return Range.runsOf(blocks).mapToDouble(run -> cost(run.from(), run.to())).sum();
  }

  /** Predicts the core-seconds of one block. */
  public double cost(int block) {
    return cost(block, block + 1);
  }

  double auditCost(Range blocks) {
    return cost(blocks.from(), blocks.to())
        * plan.auditSlowdown(firstUnit(blocks.from()), firstUnit(blocks.to()));
  }

  double cost(int from, int to) {
    return plan.cost(firstUnit(from), firstUnit(to));
  }
}
