package nqueens.experiment;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.statistics.descriptive.Quantile;
import org.apache.commons.statistics.descriptive.StandardDeviation;

/**
 * One cost of some runs. The quartiles are of the cost of a solution: an unsolved run counts as
 * dearer than every solved one, so that giving up early cannot lower them. One that depends on an
 * unsolved run is NaN. The mean and the deviation are of what all the runs spent.
 *
 * @param q1 the lower quartile
 * @param median the median
 * @param q3 the upper quartile
 * @param mean the mean
 * @param deviation the sample standard deviation, which is NaN for one run
 */
public record Spread(double q1, double median, double q3, double mean, double deviation) {
  /** Interpolates at place p × (runs − 1), as R, NumPy and spreadsheets do by default. */
  private static final Quantile QUANTILE =
      Quantile.withDefaults().with(Quantile.EstimationMethod.HF7);

  static Spread of(List<Trial> trials, Cost cost) {
    double[] spent = trials.stream().mapToDouble(cost::of).toArray();
    double[] solved = trials.stream().filter(Trial::solved).mapToDouble(cost::of).toArray();
    return new Spread(
        quantile(solved, spent.length, 0.25),
        quantile(solved, spent.length, 0.5),
        quantile(solved, spent.length, 0.75),
        Arrays.stream(spent).average().orElseThrow(),
        spent.length == 1 ? Double.NaN : StandardDeviation.of(spent).getAsDouble());
  }

  private static double quantile(double[] solved, int runs, double share) {
    if (Math.ceil(share * (runs - 1)) >= solved.length) {
      return Double.NaN;
    }
    double[] all = Arrays.copyOf(solved, runs);
    Arrays.fill(all, solved.length, runs, Double.MAX_VALUE);
    return QUANTILE.evaluate(all, share);
  }
}
