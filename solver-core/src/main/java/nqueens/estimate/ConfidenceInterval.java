package nqueens.estimate;

import org.apache.commons.math3.distribution.TDistribution;

/**
 * A predicted value, and the range that holds the true one 19 times in 20.
 *
 * @param high infinite where the sample sets no upper end
 */
public record ConfidenceInterval(double low, double value, double high) {
  static final double USUAL_LEVEL = 0.95;

  /**
   * Returns Student's interval on a logarithmic scale. A sample that misses the rare large values
   * understates both the mean and the variance, and this scale leaves more room above for that.
   */
  static ConfidenceInterval around(double value, double variance, double degreesOfFreedom) {
    return around(value, variance, degreesOfFreedom, USUAL_LEVEL);
  }

  /** As {@link #around(double, double, double)}, for another chance than 19 in 20. */
  static ConfidenceInterval around(
      double value, double variance, double degreesOfFreedom, double level) {
    if (variance <= 0) {
      return new ConfidenceInterval(value, value, value);
    }
    double t =
        new TDistribution(null, degreesOfFreedom).inverseCumulativeProbability((1 + level) / 2);
    double factor = Math.exp(t * Math.sqrt(variance) / value);
    return new ConfidenceInterval(value / factor, value, value * factor);
  }
}
