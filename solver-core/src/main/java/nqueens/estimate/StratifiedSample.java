package nqueens.estimate;

import static org.apache.commons.statistics.descriptive.Statistic.MEAN;
import static org.apache.commons.statistics.descriptive.Statistic.VARIANCE;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import nqueens.search.Seeds;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.descriptive.DoubleStatistics;

/**
 * Predicts a count from the values of random units. The units are ranked by predicted cost, which
 * goes with their value, and cut into strata of equal size. Draws go round the strata, without
 * replacement, so the sample is balanced whenever the time runs out. Threads share it.
 *
 * <pre>count ≈ Σ over strata of (units in the stratum) × (mean value of its drawn units)</pre>
 */
final class StratifiedSample {
  /** With fewer units that have solutions, skew makes the interval too narrow. */
  static final int MIN_UNITS = 60;

  private static final int MAX_STRATA = 32;
  private static final int UNITS_PER_STRATUM = 15;

  private final SamplingFrame frame;
  private final DoubleStatistics[] values;
  private final int[][] orders;
  private BigInteger sum = BigInteger.ZERO;
  private int draws;
  private int counted;
  private int withSolutions;

  StratifiedSample(SamplingFrame frame, double expectedUnits, UniformRandomProvider random) {
    this.frame = frame;
    double units = Math.min(expectedUnits, frame.size());
    int strata = (int) Math.max(1, Math.min(MAX_STRATA, units / UNITS_PER_STRATUM));
    values = new DoubleStatistics[strata];
    orders = new int[strata][];
    for (int stratum = 0; stratum < strata; stratum++) {
      values[stratum] = DoubleStatistics.of(MEAN, VARIANCE);
      orders[stratum] = Seeds.permutation(start(stratum + 1) - start(stratum), random);
    }
  }

  /** Counts units until the sample has {@code maxUnits} or all, or throws on cancellation. */
  void draw(UnitCounter counter, int maxUnits, Cancellation cancellation) {
    for (int draw = nextDraw(); draw < Math.min(maxUnits, frame.size()); draw = nextDraw()) {
      cancellation.check();
      int stratum = draw % values.length;
      int rank = start(stratum) + orders[stratum][draw / values.length];
      add(stratum, counter.count(frame.unit(rank), cancellation));
    }
  }

  synchronized int counted() {
    return counted;
  }

  synchronized Optional<BigInteger> exact() {
    return counted == frame.plan().size() ? Optional.of(sum) : Optional.empty();
  }

  /** Returns the prediction, unless the sample is too small for an honest interval. */
  synchronized Optional<Interval> interval() {
    if (exact().isPresent()) {
      return Optional.of(Interval.around(sum.doubleValue(), 0, 0));
    }
    if (withSolutions < MIN_UNITS || Arrays.stream(values).anyMatch(each -> each.getCount() < 3)) {
      return Optional.empty();
    }
    double scale = (double) frame.plan().size() / frame.size();
    double total = 0;
    double variance = 0;
    double satterthwaite = 0;
    for (int stratum = 0; stratum < values.length; stratum++) {
      double size = orders[stratum].length * scale;
      double drawn = (double) values[stratum].getCount();
      double part = size * (size - drawn) * values[stratum].getAsDouble(VARIANCE) / drawn;
      total += size * values[stratum].getAsDouble(MEAN);
      variance += part;
      satterthwaite += part * part / (drawn - 1);
    }
    return Optional.of(Interval.around(total, variance, variance * variance / satterthwaite));
  }

  private synchronized int nextDraw() {
    return draws++;
  }

  private synchronized void add(int stratum, long value) {
    values[stratum].accept((double) value);
    sum = sum.add(BigInteger.valueOf(value));
    counted++;
    withSolutions += value > 0 ? 1 : 0;
  }

  /** The first strata have one unit more, as the last round of draws reaches only them. */
  private int start(int stratum) {
    return frame.size() / values.length * stratum + Math.min(stratum, frame.size() % values.length);
  }
}
