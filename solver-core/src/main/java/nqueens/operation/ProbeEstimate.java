package nqueens.operation;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Optional;
import nqueens.TotalCheck;
import nqueens.board.Board;
import nqueens.estimate.Interval;
import nqueens.estimate.KnuthEstimator;
import nqueens.search.Cancellation;
import nqueens.search.Seeds;
import nqueens.support.NumberFormats;

/**
 * An estimate of a count from random probes, which share nothing with any plan. It finds only an
 * error larger than its interval, such as a wrong weight on many units.
 *
 * @param interval holds the count with the chance {@link #LEVEL}
 */
public record ProbeEstimate(Interval interval, long probes, long seed) {
  /** A total outside the interval is refused, so a right one must hardly ever be. */
  public static final double LEVEL = 0.9999;

  /** Sends at least this many probes. A seed always gives the same estimate. */
  public static ProbeEstimate of(Board board, long probes, long seed, Cancellation cancellation) {
    KnuthEstimator estimator = new KnuthEstimator(board, Seeds.stream(seed));
    estimator.run(() -> estimator.count() >= probes || cancellation.isRequested());
    cancellation.check();
    return new ProbeEstimate(estimator.interval(LEVEL), estimator.count(), seed);
  }

  /** Compares a total with the interval, unless too few probes found a solution to give one. */
  Optional<TotalCheck> check(BigInteger total) {
    if (Double.isInfinite(interval.high())) {
      return Optional.empty();
    }
    boolean within =
        interval.low() <= total.doubleValue() && total.doubleValue() <= interval.high();
    String finding =
        "%s random probes estimate %s, and the total lies %s their %s%% interval of %s to %s"
            .formatted(
                NumberFormats.grouped(probes),
                rounded(interval.value(), RoundingMode.HALF_EVEN),
                within ? "within" : "outside",
                NumberFormats.fixed(100 * LEVEL, 2),
                rounded(interval.low(), RoundingMode.FLOOR),
                rounded(interval.high(), RoundingMode.CEILING));
    return Optional.of(new TotalCheck("probes", within, finding));
  }

  private static String rounded(double value, RoundingMode mode) {
    BigDecimal digits = BigDecimal.valueOf(value).round(new MathContext(4, mode));
    int exponent = digits.precision() - digits.scale() - 1;
    return exponent < 4
        ? digits.stripTrailingZeros().toPlainString()
        : digits.movePointLeft(exponent).toPlainString() + "e" + exponent;
  }
}
