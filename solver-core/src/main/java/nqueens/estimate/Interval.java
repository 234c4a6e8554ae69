package nqueens.estimate;

/**
 * A predicted count with its 95% confidence interval.
 *
 * @param low the lower end
 * @param value the prediction
 * @param high the upper end, which is infinite where the sample sets none
 */
public record Interval(double low, double value, double high) {}
