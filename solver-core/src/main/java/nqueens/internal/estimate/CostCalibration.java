package nqueens.internal.estimate;

import java.util.Arrays;
import java.util.function.LongSupplier;
import nqueens.plan.Plan;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;

/**
 * Measures the ratio of real to predicted time, by which every projection is scaled:
 *
 * <pre>ratio = mean over runs of (CPU seconds of the run) / (its predicted seconds)</pre>
 *
 * <p>A run is a few neighbouring units, timed after the unit before them has warmed the caches, as
 * in a real task. The chance that a run starts at a unit is in proportion to that unit's predicted
 * cost, so the plain mean is the ratio of the whole plan. Threads share it.
 */
public final class CostCalibration {
  private static final double GOLDEN_SECTION = 0.6180339887498949;
  private static final int RUNS_PER_THREAD = 30;
  private static final int MIN_RUNS_PER_THREAD = 3;
  private static final int MAX_RUNS = 400;

  /** Units that make up less of the cost than this are too cheap to speak for the others. */
  private static final double MIN_SHARE = 0.1;

  private final SamplingFrame frame;
  private final double[] cumulativeCost;
  private final double runCost;
  private final double longestUnit;
  private final LongSupplier cpuNanos;
  private double position;
  private int started;
  private int runs;
  private double ratios;

  /**
   * Plans runs that fill this many seconds on each thread.
   *
   * @param position a random number from 0 to 1, which places the first run
   * @param cpuNanos the calling thread's clock
   */
  public CostCalibration(
      SamplingFrame frame, double seconds, double position, LongSupplier cpuNanos) {
    this.frame = frame;
    this.cpuNanos = cpuNanos;
    this.position = position;
    Plan plan = frame.plan();
    runCost = Math.min(seconds / RUNS_PER_THREAD, plan.cost(0, plan.size()) / MAX_RUNS);
    longestUnit = seconds / MIN_RUNS_PER_THREAD;
    double[] costs = new double[frame.size()];
    Arrays.setAll(costs, frame::cost);
    double[] affordable = Arrays.stream(costs).filter(cost -> cost <= longestUnit).toArray();
    boolean typical = Arrays.stream(affordable).sum() >= MIN_SHARE * Arrays.stream(costs).sum();
    cumulativeCost = typical ? affordable : new double[0];
    Arrays.parallelPrefix(cumulativeCost, Double::sum);
  }

  /** Times runs until there are enough, or throws on cancellation. */
  public void measure(UnitCounter counter, Cancellation cancellation) {
    Plan plan = frame.plan();
    for (long from = nextStart(); from >= 0; from = nextStart()) {
      // A long unit is a task of its own in a real count too.
      if (from > 0 && plan.cost(from - 1, from) < longestUnit / 2) {
        counter.count(from - 1, cancellation);
      }
      long start = cpuNanos.getAsLong();
      long to = from;
      do {
        cancellation.check();
        counter.count(to++, cancellation);
      } while (to < plan.size() && plan.cost(from, to + 1) <= runCost);
      add((cpuNanos.getAsLong() - start) / 1e9 / plan.cost(from, to));
    }
  }

  public synchronized int runs() {
    return runs;
  }

  /** Returns the ratio, or 1 if no run has ended. */
  public synchronized double ratio() {
    return runs == 0 ? 1 : ratios / runs;
  }

  private synchronized long nextStart() {
    if (cumulativeCost.length == 0 || started++ >= MAX_RUNS) {
      return -1;
    }
    // Steps of the golden section spread any number of starts evenly.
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
