package nqueens.count;

import java.util.Arrays;
import nqueens.plan.Plan;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;

/**
 * Measures the ratio of real to predicted time. A real task counts neighbours with warm caches, so
 * this times short runs of neighbours, each after one that is not timed. Runs start at places that
 * are spread evenly over the predicted cost, so their mean ratio is that of the whole. Threads
 * share it.
 */
final class Pace {
  private static final double GOLDEN_SECTION = 0.6180339887498949;
  private static final int RUNS_PER_THREAD = 30;
  private static final int LEAST_RUNS_PER_THREAD = 3;
  private static final int MOST_RUNS = 400;

  /** Units that make up less of the cost than this are too cheap to speak for the others. */
  private static final double LEAST_SHARE = 0.1;

  private final Frame frame;
  private final double[] cumulativeCost;
  private final double runCost;
  private final double longestUnit;
  private double position;
  private int started;
  private int runs;
  private double ratios;

  /** Plans for so many seconds on each thread, from a random place between 0 and 1. */
  Pace(Frame frame, double seconds, double position) {
    this.frame = frame;
    this.position = position;
    Plan plan = frame.plan();
    runCost = Math.min(seconds / RUNS_PER_THREAD, plan.cost(0, plan.size()) / MOST_RUNS);
    longestUnit = seconds / LEAST_RUNS_PER_THREAD;
    double[] costs = new double[frame.size()];
    Arrays.setAll(costs, frame::cost);
    double[] affordable = Arrays.stream(costs).filter(cost -> cost <= longestUnit).toArray();
    boolean typical = Arrays.stream(affordable).sum() >= LEAST_SHARE * Arrays.stream(costs).sum();
    cumulativeCost = typical ? affordable : new double[0];
    Arrays.parallelPrefix(cumulativeCost, Double::sum);
  }

  /** Times runs until there are enough, or throws on cancellation. */
  void measure(UnitCounter counter, Cancellation cancellation) {
    Plan plan = frame.plan();
    for (long from = nextStart(); from >= 0; from = nextStart()) {
      // A long unit is a task of its own in a real count too.
      if (from > 0 && plan.cost(from - 1, from) < longestUnit / 2) {
        counter.count(from - 1, cancellation);
      }
      long start = Machine.cpuNanos();
      long to = from;
      do {
        cancellation.check();
        counter.count(to++, cancellation);
      } while (to < plan.size() && plan.cost(from, to + 1) <= runCost);
      add((Machine.cpuNanos() - start) / 1e9 / plan.cost(from, to));
    }
  }

  synchronized int runs() {
    return runs;
  }

  /** Returns the ratio, or 1 if no run has ended. */
  synchronized double ratio() {
    return runs == 0 ? 1 : ratios / runs;
  }

  private synchronized long nextStart() {
    if (cumulativeCost.length == 0 || started++ >= MOST_RUNS) {
      return -1;
    }
    position = (position + GOLDEN_SECTION) % 1;
    double cost = position * cumulativeCost[cumulativeCost.length - 1];
    int found = Arrays.binarySearch(cumulativeCost, cost);
    return frame.unit(found < 0 ? -found - 1 : found);
  }

  private synchronized void add(double ratio) {
    runs++;
    ratios += ratio;
  }
}
