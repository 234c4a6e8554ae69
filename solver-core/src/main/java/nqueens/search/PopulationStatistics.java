package nqueens.search;

import java.io.Serializable;
import java.util.Arrays;
import java.util.LongSummaryStatistics;

/**
 * The spread of fitness in a population. A local search has a population of one.
 *
 * <pre>{@code
 * PopulationStatistics statistics = PopulationStatistics.of(50, 52, 54);
 * double mean = statistics.mean(); // 52.0
 * double deviation = statistics.deviation(); // 2.0
 * }</pre>
 *
 * @param best the highest fitness
 * @param worst the lowest fitness
 * @param mean the mean fitness
 * @param deviation the sample standard deviation, which is NaN for a population of one
 */
public record PopulationStatistics(long best, long worst, double mean, double deviation)
    implements Serializable {

  /** Returns the statistics of one fitness value or more. */
  public static PopulationStatistics of(long... fitness) {
    if (fitness.length == 1) {
      return new PopulationStatistics(fitness[0], fitness[0], (double) fitness[0], Double.NaN);
    }
    LongSummaryStatistics range = Arrays.stream(fitness).summaryStatistics();
    double mean = mean(fitness);
    return new PopulationStatistics(range.getMax(), range.getMin(), mean, deviation(fitness, mean));
  }

  // Both use the corrected two-pass formula. A seed fixes every bit of them, in histories and in
  // stored snapshots, so they cannot be left to a library that may round in another order.

  private static double mean(long[] values) {
    double sum = 0;
    for (long value : values) {
      sum += (double) value;
    }
    double rough = sum / values.length;
    double error = 0;
    for (long value : values) {
      error += (double) value - rough;
    }
    return rough + error / values.length;
  }

  private static double deviation(long[] values, double mean) {
    double squares = 0;
    double error = 0;
    for (long value : values) {
      double apart = (double) value - mean;
      squares += apart * apart;
      error += apart;
    }
    return Math.sqrt((squares - error * error / values.length) / (values.length - 1));
  }
}
