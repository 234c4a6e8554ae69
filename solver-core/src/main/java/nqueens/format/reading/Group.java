package nqueens.format.reading;

import org.jspecify.annotations.Nullable;

/**
 * The numbers in one pair of brackets, or on one line outside brackets. A chess square is a group
 * of two: its row and its column.
 *
 * @param line where the group starts
 * @param gap what parts it from the group before
 * @param closed how many brackets closed since the last number of that group
 * @param prose the last line of prose since that group
 */
public record Group(
    Numbers numbers, Style style, Line line, Gap gap, int closed, @Nullable Line prose) {
  /** How the numbers are written. */
  public enum Style {
    /** {@code 2 4 1 3}. */
    BARE,
    /** {@code [2, 4, 1, 3]}. */
    BRACKETED,
    /** {@code (2, 4, 1, 3)}. */
    PARENTHESISED,
    /** {@code 1,2, 2,4}, which may be pairs or a list. */
    LOOSE_PAIRS,
    /** {@code 1,2 2,4}. */
    COMMA_PAIRS,
    /** {@code 1: 2, 2: 4}, or with an arrow, a dash or a slash for the colon. */
    MAP,
    /** {@code queen(1,2)}. */
    FACT,
    /** {@code b1}. */
    SQUARE;

    /** Tells whether numbers in this style may be the columns by row. */
    public boolean mayBeAList() {
      return compareTo(LOOSE_PAIRS) <= 0;
    }
  }

  /** Returns how many numbers it has. */
  public int size() {
    return numbers.size();
  }

  /** Returns the first number. */
  public int first() {
    return numbers.get(0);
  }

  /** Tells whether the group has brackets of its own. */
  public boolean isInBrackets() {
    return style == Style.BRACKETED || style == Style.PARENTHESISED || style == Style.FACT;
  }
}
