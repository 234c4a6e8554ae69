package nqueens.internal.estimate;

import org.apache.commons.math3.distribution.TDistribution;

/**
 * A predicted value, and the range that holds the true one 19 times in 20.
 *
 * @param high infinite where the sample sets no upper end
 */
public record ConfidenceInterval(double low, double value, double high) {
  /**
   * Returns Student's interval on a logarithmic scale. A sample that misses the rare large values
   * understates both the mean and the variance, and this scale leaves more room above for that.
   */
  static ConfidenceInterval around(double value, double variance, double degreesOfFreedom) {
    if (variance <= 0) {
      return new ConfidenceInterval(value, value, value);
    }
    double t = new TDistribution(null, degreesOfFreedom).inverseCumulativeProbability(0.975);
    double factor = Math.exp(t * Math.sqrt(variance) / value);
    return new ConfidenceInterval(value / factor, value, value * factor);
  }
}
