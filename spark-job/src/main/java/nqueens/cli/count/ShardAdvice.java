package nqueens.cli.count;

import java.time.Duration;
import java.util.OptionalLong;
import nqueens.estimate.Estimate;
import nqueens.estimate.Interval;
import nqueens.support.HumanUnits;

/** How many shards a count needs, if each is a job on this many cores with a time limit. */
record ShardAdvice(Estimate estimate, int cores, Duration limit) {
  /**
   * Returns the number, unless one unit could outlast the limit. It takes the upper end of the
   * core-hours, and leaves each job the time of the longest unit, as its cores do not end together.
   */
  OptionalLong shards() {
    double work = estimate.coreSecondsInterval().map(Interval::high).orElse(estimate.coreSeconds());
    double usable = seconds() - estimate.longestSeconds();
    return usable < estimate.longestSeconds()
        ? OptionalLong.empty()
        : OptionalLong.of(Math.max(1, (long) Math.ceil(work / cores / usable)));
  }

  String line() {
    OptionalLong shards = shards();
    return shards.isPresent()
        ? "shards  %s, for jobs of at most %s on %s"
            .formatted(shards.getAsLong(), HumanUnits.duration(seconds()), HumanUnits.cores(cores))
        : "shards  none would do: a job needs at least %s, twice the longest unit"
            .formatted(HumanUnits.duration(2 * estimate.longestSeconds()));
  }

  private double seconds() {
    return limit.toNanos() / 1e9;
  }
}
