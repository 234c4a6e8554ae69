package nqueens.estimate;

import static org.apache.commons.statistics.descriptive.Statistic.MEAN;
import static org.apache.commons.statistics.descriptive.Statistic.VARIANCE;

import nqueens.board.Board;
import nqueens.search.Cancellation;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.descriptive.DoubleStatistics;

/**
 * Predicts a count where units take too long to sample, by Knuth's estimate. A probe fills the
 * tightest row at random until it is stuck or done. If done, it stands for the product of the
 * choices that it had, and otherwise for 0:
 *
 * <pre>count = E[ choices(1) × choices(2) × … × choices(N) ]</pre>
 *
 * <p>The mean is unbiased, because a probe reaches a solution with a chance of 1 / that product. A
 * probe costs O(N²).
 */
public final class KnuthEstimator {
  private static final int BATCH = 1000;
  private static final int MIN_SOLUTIONS = 100;

  private final int[] masks;
  private final UniformRandomProvider random;
  private final DoubleStatistics weights = DoubleStatistics.of(MEAN, VARIANCE);
  private long solutions;

  public KnuthEstimator(Board board, UniformRandomProvider random) {
    masks = board.candidateMasks();
    this.random = random;
  }

  /** Sends at least one batch of probes. */
  public void run(Cancellation until) {
    do {
      for (int i = 0; i < BATCH; i++) {
        double weight = probe();
        weights.accept(weight);
        solutions += weight > 0 ? 1 : 0;
      }
    } while (!until.isRequested());
  }

  public long count() {
    return weights.getCount();
  }

  public Interval interval() {
    return interval(Interval.USUAL_LEVEL);
  }

  /** Returns the range that holds the count with this chance. */
  public Interval interval(double level) {
    if (solutions < MIN_SOLUTIONS) {
      return new Interval(
          Math.min(1, solutions), weights.getAsDouble(MEAN), Double.POSITIVE_INFINITY);
    }
    double variance = weights.getAsDouble(VARIANCE) / (double) weights.getCount();
    return Interval.around(weights.getAsDouble(MEAN), variance, solutions - 1.0, level);
  }

  private double probe() {
    int[] free = masks.clone();
    double weight = 1;
    for (long open = (1L << free.length) - 1; open != 0; ) {
      int row = tightest(free, open);
      int squares = free[row];
      if (squares == 0) {
        return 0;
      }
      weight *= Integer.bitCount(squares);
      for (int skip = random.nextInt(Integer.bitCount(squares)); skip > 0; skip--) {
        squares &= squares - 1;
      }
      int queen = Integer.lowestOneBit(squares);
      open ^= 1L << row;
      for (int other = 0; other < free.length; other++) {
        int distance = Math.abs(other - row);
        free[other] &= ~(queen | queen << distance | queen >>> distance);
      }
    }
    return weight;
  }

  private static int tightest(int[] free, long open) {
    int best = Long.numberOfTrailingZeros(open);
    for (long rows = open; rows != 0; rows &= rows - 1) {
      int row = Long.numberOfTrailingZeros(rows);
      best = Integer.bitCount(free[row]) < Integer.bitCount(free[best]) ? row : best;
    }
    return best;
  }
}
