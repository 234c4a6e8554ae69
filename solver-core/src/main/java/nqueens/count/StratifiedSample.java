package nqueens.count;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import nqueens.search.Seeds;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Predicts a count from the values of random units. The units are ranked by predicted cost, which
 * goes with their value, and cut into strata of equal size. Draws go round the strata, without
 * replacement, so the sample is balanced whenever the time runs out. Threads share it.
 */
final class StratifiedSample {
  /** With fewer units that have solutions, skew makes the interval too narrow. */
  static final int LEAST_UNITS = 60;

  private static final int MOST_STRATA = 32;
  private static final int UNITS_PER_STRATUM = 15;

  private final Frame frame;
  private final SummaryStatistics[] values;
  private final int[][] orders;
  private BigInteger sum = BigInteger.ZERO;
  private int draws;
  private int counted;
  private int withSolutions;

  StratifiedSample(Frame frame, double expectedUnits, UniformRandomProvider random) {
    this.frame = frame;
    double units = Math.min(expectedUnits, frame.size());
    int strata = (int) Math.max(1, Math.min(MOST_STRATA, units / UNITS_PER_STRATUM));
    values = new SummaryStatistics[strata];
    orders = new int[strata][];
    for (int stratum = 0; stratum < strata; stratum++) {
      values[stratum] = new SummaryStatistics();
      orders[stratum] = Seeds.permutation(start(stratum + 1) - start(stratum), random);
    }
  }

  /** Counts units until there are none left, or throws on cancellation. */
  void draw(UnitCounter counter, Cancellation cancellation) {
    for (int draw = nextDraw(); draw < frame.size(); draw = nextDraw()) {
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
    if (withSolutions < LEAST_UNITS || Arrays.stream(values).anyMatch(each -> each.getN() < 3)) {
      return Optional.empty();
    }
    double scale = (double) frame.plan().size() / frame.size();
    double total = 0;
    double variance = 0;
    double satterthwaite = 0;
    for (int stratum = 0; stratum < values.length; stratum++) {
      double size = orders[stratum].length * scale;
      double drawn = (double) values[stratum].getN();
      double part = size * (size - drawn) * values[stratum].getVariance() / drawn;
      total += size * values[stratum].getMean();
      variance += part;
      satterthwaite += part * part / (drawn - 1);
    }
    return Optional.of(Interval.around(total, variance, variance * variance / satterthwaite));
  }

  private synchronized int nextDraw() {
    return draws++;
  }

  private synchronized void add(int stratum, long value) {
    values[stratum].addValue((double) value);
    sum = sum.add(BigInteger.valueOf(value));
    counted++;
    withSolutions += value > 0 ? 1 : 0;
  }

  /** The first strata have one unit more, as the last round of draws reaches only them. */
  private int start(int stratum) {
    return frame.size() / values.length * stratum + Math.min(stratum, frame.size() % values.length);
  }
}
