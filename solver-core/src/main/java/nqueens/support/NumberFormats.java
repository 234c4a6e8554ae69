package nqueens.support;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Numbers as text, the same under any locale and never with an exponent. */
public final class NumberFormats {
  private NumberFormats() {}

  /** Groups the digits: {@code 14,772,512}. */
  public static String grouped(long value) {
    // Any other locale would first load its symbols, which delays a short count.
    return String.format(Locale.US, "%,d", value);
  }

  /** Keeps two digits of a small number, and every whole digit of a large one. */
  public static String rough(double value) {
    if (value >= 10) {
      return String.format(Locale.ROOT, "%,.0f", value);
    }
    return BigDecimal.valueOf(value).round(new MathContext(2)).stripTrailingZeros().toPlainString();
  }

  /** Gives a fixed number of decimals, or {@code undefined} for NaN. */
  public static String fixed(double value, int decimals, String undefined) {
    return Double.isNaN(value)
        ? undefined
        : new BigDecimal(value).setScale(decimals, RoundingMode.HALF_EVEN).toPlainString();
  }

  /** Gives a fixed number of decimals, or a dash for NaN. */
  public static String fixed(double value, int decimals) {
    return fixed(value, decimals, "-");
  }

  /** Gives three significant digits. */
  public static String significant(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(3)).toPlainString();
  }

  /** Gives every digit, for programs to read, and nothing for NaN. */
  public static String exact(double value) {
    return Double.isNaN(value)
        ? ""
        : BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  /** Gives a share from 0 to 1. It rounds down, so that only finished work shows 100%. */
  public static String percent(double fraction) {
    return fixed(Math.floor(fraction * 1000) / 10, 1) + "%";
  }
}
