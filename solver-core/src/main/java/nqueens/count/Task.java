package nqueens.count;

import java.io.Serializable;
import java.util.List;
import nqueens.plan.Target;

/**
 * The blocks that one thread counts in one go.
 *
 * @param target names the plan
 * @param ranges the blocks, in order, with gaps only where others are stored or in another shard
 */
public record Task(Target target, List<Range> ranges) implements Serializable {
  /** Returns the number of its blocks. */
  public int blocks() {
    return ranges.stream().mapToInt(range -> range.to() - range.from()).sum();
  }
}
