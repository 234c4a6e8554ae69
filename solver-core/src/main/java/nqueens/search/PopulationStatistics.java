package nqueens.search;

import java.io.Serializable;
import java.util.Arrays;
import java.util.LongSummaryStatistics;
import org.apache.commons.math3.stat.StatUtils;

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
    double[] values = Arrays.stream(fitness).asDoubleStream().toArray();
    double mean = StatUtils.mean(values);
    return new PopulationStatistics(
        range.getMax(), range.getMin(), mean, Math.sqrt(StatUtils.variance(values, mean)));
  }
}
