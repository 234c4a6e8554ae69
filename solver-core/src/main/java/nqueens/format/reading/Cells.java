package nqueens.format.reading;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The characters that programs draw squares with. */
final class Cells {
  /** Always a queen. */
  static final String QUEENS = "Qq\u265B\u2655";

  /** Always a square with no queen. */
  static final String FREE =
      "._-0\u00B7\u2022\u25A1\u25A2\u25FB\u25FC\u2610\u2B1B\u2B1C\u2591\u2592\u2593";

  /** What these stand for depends on the rest of the grid. */
  static final String MARKS = "1Xx#*Oo@+\u25A0\u25CF\u25CB\u2588";

  static final String ALL = QUEENS + FREE + MARKS;
  static final String PADDING = " \t\n,;|\"'[](){}";

  /** A # that is followed by a word or a number is no blocked square. */
  private static final Pattern COMMENT =
      Pattern.compile(
          "%|//|\\$|(?:(?<![^ ])#{2,9}|#)(?= {0,9}[\\p{L}\\d&&[^QqXx01]]| {1,9}[\\p{L}\\d]{2})");

  private static final Pattern NUMBERS = Pattern.compile("[ |]*+\\d*+[^2-9]*+[2-9]");

  /** A comment that is only numbers, and not a row of 0 and 1. */
  private static final Pattern NUMBERED =
      Pattern.compile(" *+#(?! ?[01](?:[ ,]?[01]){2,}+ *+$)[ ,;()\\[\\]]*+\\d[\\d ,;()\\[\\]]*+");

  private Cells() {}

  /** Tells whether a text holds only squares, rank numbers and what may stand between them. */
  static boolean isRow(String text) {
    return count(text, ALL + PADDING + "23456789") == text.length();
  }

  static long count(String text, String characters) {
    long count = 0;
    for (int character : characters.chars().toArray()) {
      for (int at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) {
        count++;
      }
    }
    return count;
  }

  /** Returns how much of a text is a row of a grid before a comment, or 0 if it is no row. */
  static int lengthOfRow(String text) {
    Matcher comment = COMMENT.matcher(text);
    String row = comment.find() ? text.substring(0, comment.start()) : text;
    // Among numbers, # always starts a comment, as in "2 4 1 3 # 1".
    int lastHash = Math.max(0, row.lastIndexOf('#'));
    boolean amongNumbers = NUMBERS.matcher(row).region(0, lastHash).lookingAt();
    boolean opensComment = row.equals(text) ? NUMBERED.matcher(row).matches() : row.matches(" *#+");
    return isRow(row) && !amongNumbers && !opensComment ? row.length() : 0;
  }
}
