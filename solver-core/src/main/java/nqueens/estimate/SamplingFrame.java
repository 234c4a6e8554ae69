package nqueens.estimate;

import java.util.Arrays;
import nqueens.plan.Plan;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The units that a sample is drawn from, cheapest first. They are all the units of a small plan. Of
 * a large one they are one at random from each of many equal ranges.
 */
final class SamplingFrame {
  private static final int MAX_UNITS = 1 << 17;

  private final Plan plan;
  private final long[] units;

  SamplingFrame(Plan plan, UniformRandomProvider random) {
    this.plan = plan;
    int size = (int) Math.min(plan.size(), MAX_UNITS);
    long[] drawn = new long[size];
    long[] costThenIndex = new long[size];
    for (int i = 0; i < size; i++) {
      long from = boundary(i, size);
      drawn[i] = from + random.nextLong(boundary(i + 1, size) - from);
      // Positive floats sort as their bits do.
      long cost = Float.floatToIntBits((float) plan.cost(drawn[i], drawn[i] + 1));
      costThenIndex[i] = cost << Integer.SIZE | i;
    }
    Arrays.sort(costThenIndex);
    units = Arrays.stream(costThenIndex).map(entry -> drawn[(int) entry]).toArray();
  }

  Plan plan() {
    return plan;
  }

  int size() {
    return units.length;
  }

  long unit(int rank) {
    return units[rank];
  }

  double cost(int rank) {
    return plan.cost(units[rank], units[rank] + 1);
  }

  private long boundary(int range, int ranges) {
    return plan.size() / ranges * range + plan.size() % ranges * range / ranges;
  }
}
