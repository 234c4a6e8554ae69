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

  /** Gives core-hours, and a handier unit too where there is one. */
  static String coreTime(double seconds) {
    String hours = number(seconds / HOUR) + " core-hours";
    boolean inHours = seconds >= 2 * HOUR && seconds < 2 * DAY;
    return inHours ? hours : hours + " (" + duration(seconds) + " on one core)";
  }

  static String cores(int count) {
    return count == 1 ? "one core" : whole(count) + " cores";
  }

  /** Rounds down, so that only finished work shows 100%. */
  static String percent(double fraction) {
    return String.format(Locale.ROOT, "%.1f%%", Math.floor(fraction * 1000) / 10);
  }

  /** Groups the digits of a number that is not negative. A formatter would delay a short count. */
  static String whole(long value) {
    StringBuilder digits = new StringBuilder(Long.toString(value));
    for (int at = digits.length() - 3; at > 0; at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** Keeps two digits of a small number, and every whole digit of a large one. */
  static String number(double value) {
    if (value >= 10) {
      return String.format(Locale.ROOT, "%,.0f", value);
    }
    return BigDecimal.valueOf(value).round(new MathContext(2)).stripTrailingZeros().toPlainString();
  }
}
