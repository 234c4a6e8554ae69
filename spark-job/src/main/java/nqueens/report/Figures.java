package nqueens.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import nqueens.board.Placement;

/** Numbers as text, the same under any locale and never with an exponent. */
final class Figures {
  private Figures() {}

  /** For reading: a fixed number of decimals, and a dash for what is undefined. */
  static String fixed(double value, int decimals) {
    return Double.isNaN(value)
        ? "-"
        : BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_EVEN).toPlainString();
  }

  /** For reading: three significant digits. */
  static String significant(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(3)).toPlainString();
  }

  /** For programs: every digit, and nothing for what is undefined. */
  static String exact(double value) {
    return Double.isNaN(value)
        ? ""
        : BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  /** For reading: a whole number in groups of three digits. */
  static String grouped(double value) {
    return String.format(Locale.ROOT, "%,.0f", value);
  }

  /** A placement as the program prints it: its columns by row, from 1. */
  static String columns(Placement placement) {
    return Arrays.stream(placement.toArray())
        .mapToObj(column -> String.valueOf(column + 1))
        .collect(Collectors.joining(" "));
  }
}
