package nqueens.cli;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Quantities as people read them, the same under any locale. */
final class Words {
  private static final double MINUTE = 60;
  private static final double HOUR = 60 * MINUTE;
  private static final double DAY = 24 * HOUR;
  private static final double YEAR = 365.25 * DAY;

  private Words() {}

  static String duration(double seconds) {
    if (seconds < 2 * MINUTE) {
      return number(seconds) + " s";
    }
    if (seconds < 2 * HOUR) {
      return number(seconds / MINUTE) + " min";
    }
    if (seconds < 2 * DAY) {
      return number(seconds / HOUR) + " h";
    }
    return seconds < 2 * YEAR ? number(seconds / DAY) + " days" : number(seconds / YEAR) + " years";
  }

  /** Rounds down, so that only finished work shows 100%. */
  static String percent(double fraction) {
    return String.format(Locale.ROOT, "%.1f%%", Math.floor(fraction * 1000) / 10);
  }

  /** Keeps two digits of a small number, and every whole digit of a large one. */
  static String number(double value) {
    if (value >= 10) {
      return String.format(Locale.ROOT, "%,.0f", value);
    }
    return BigDecimal.valueOf(value).round(new MathContext(2)).stripTrailingZeros().toPlainString();
  }
}
