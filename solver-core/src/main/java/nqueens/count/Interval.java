package nqueens.count;

import org.apache.commons.math3.distribution.TDistribution;

/**
 * A predicted count with its 95% confidence interval. Not part of the API.
 *
 * @param low the lower end
 * @param value the prediction
 * @param high the upper end, which is infinite where the sample sets none
 */
public record Interval(double low, double value, double high) {
  /**
   * Returns Student's interval on a logarithmic scale. A sample that misses the rare large values
   * understates both the mean and the variance, and this scale leaves more room above for that.
   */
  static Interval around(double value, double variance, double degreesOfFreedom) {
    if (variance <= 0) {
      return new Interval(value, value, value);
    }
    double t = new TDistribution(null, degreesOfFreedom).inverseCumulativeProbability(0.975);
    double factor = Math.exp(t * Math.sqrt(variance) / value);
    return new Interval(value / factor, value, value * factor);
  }
}
