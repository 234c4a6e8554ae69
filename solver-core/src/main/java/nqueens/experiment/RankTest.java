package nqueens.experiment;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.DoubleStream;
import org.apache.commons.statistics.inference.MannWhitneyUTest;

/**
 * A two-sided Mann-Whitney U test of two samples, in which lower is better.
 *
 * @param effect Vargha and Delaney's A: the chance that a value of the first sample is lower than
 *     one of the second, with a tie as a half
 * @param p exact for samples of under 50 that have no ties or do not overlap, and otherwise from
 *     the normal approximation with its corrections for ties and continuity
 */
record RankTest(double effect, double p) {
  /** From here the library approximates, because the exact test needs size⁴ steps and bytes. */
  private static final int MIN_APPROXIMATED_SIZE = 50;

  static RankTest of(double[] first, double[] second) {
    if (DoubleStream.concat(Arrays.stream(first), Arrays.stream(second))
        .allMatch(value -> value == first[0])) {
      // The approximation would divide by a variance of 0.
      return new RankTest(0.5, 1);
    }
    MannWhitneyUTest.Result test = MannWhitneyUTest.withDefaults().test(second, first);
    double effect = test.getStatistic() / ((double) first.length * second.length);
    double smallest = smallestP(first.length, second.length);
    boolean small = Math.max(first.length, second.length) < MIN_APPROXIMATED_SIZE;
    // With ties the library approximates even for a few values, and can then fall below what is
    // possible: 0.047 for three against three, where no order is rarer than 0.1.
    return new RankTest(
        effect,
        small && (effect == 0 || effect == 1) ? smallest : Math.max(smallest, test.getPValue()));
  }

  /** Returns the p of two samples that do not overlap: 2 / C(first + second, first). */
  static double smallestP(int first, int second) {
    double p = 2;
    for (int taken = 1; taken <= first; taken++) {
      p = p * taken / (second + taken);
    }
    return p;
  }

  /**
   * Holm's correction for many tests, which holds however they depend on each other. It multiplies
   * the k-th smallest of m p-values by m − k + 1, and keeps them in order.
   */
  static double[] holm(double... p) {
    Integer[] ascending = new Integer[p.length];
    Arrays.setAll(ascending, test -> test);
    Arrays.sort(ascending, Comparator.comparingDouble(test -> p[test]));
    double[] adjusted = new double[p.length];
    double highest = 0;
    for (int rank = 0; rank < p.length; rank++) {
      highest = Math.max(highest, Math.min(1, (p.length - rank) * p[ascending[rank]]));
      adjusted[ascending[rank]] = highest;
    }
    return adjusted;
  }
}
