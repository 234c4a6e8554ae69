package nqueens.count;

import java.io.Serializable;
import java.time.Instant;
import nqueens.plan.Target;

/**
 * A self-check that failed while a block was counted. No value came of that try.
 *
 * @param target names the plan
 * @param block the block
 * @param host the machine that miscalculated
 * @param finding which check failed, for people to read
 * @param time when, by that machine's clock
 */
public record Fault(Target target, int block, String host, String finding, Instant time)
    implements Serializable {
  @Override
  public String toString() {
    return "host %s miscalculated in block %s: %s".formatted(host, block, finding);
  }
}
