package nqueens.estimate;

import org.apache.commons.statistics.distribution.TDistribution;

/**
 * A predicted value, and the range that holds the true one 19 times in 20.
 *
 * @param high infinite where the sample sets no upper end
 */
public record Interval(double low, double value, double high) {
  static final double USUAL_LEVEL = 0.95;

  /**
   * Returns Student's interval on a logarithmic scale. A sample that misses the rare large values
   * understates both the mean and the variance, and this scale leaves more room above for that.
   */
  static Interval around(double value, double variance, double degreesOfFreedom) {
    return around(value, variance, degreesOfFreedom, USUAL_LEVEL);
  }

  /** As {@link #around(double, double, double)}, for another chance than 19 in 20. */
  static Interval around(double value, double variance, double degreesOfFreedom, double level) {
    if (variance <= 0) {
      return new Interval(value, value, value);
    }
    double t = TDistribution.of(degreesOfFreedom).inverseCumulativeProbability((1 + level) / 2);
    double factor = Math.exp(t * Math.sqrt(variance) / value);
    return new Interval(value / factor, value, value * factor);
  }

  Interval times(double factor) {
    return new Interval(low * factor, value * factor, high * factor);
  }
}
