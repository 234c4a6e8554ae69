package nqueens.plan;

import nqueens.support.Labels;

/**
 * What a count is to tell of a board's solutions.
 *
 * <pre>{@code
 * Queens.counting(8).asking(Question.BY_COLUMN).run().table();
 * // Optional[[[4, 8, 16, 18, 18, 16, 8, 4]]]
 * }</pre>
 */
public enum Question {
  /** How many there are. */
  TOTAL,
  /** How many a half turn leaves unchanged. */
  HALF_TURN,
  /** How many a quarter turn leaves unchanged. */
  QUARTER_TURN,
  /** For each square of the first row, how many have a queen on it. */
  BY_COLUMN,
  /** The same for every square. */
  BY_SQUARE;

  /** Tells whether the answer is a number for each of some squares. */
  public boolean isTable() {
    return this == BY_COLUMN || this == BY_SQUARE;
  }

  /** Returns the solutions that it is about. */
  public Target solutions() {
    return switch (this) {
      case HALF_TURN -> Target.HALF_TURN;
      case QUARTER_TURN -> Target.QUARTER_TURN;
      case TOTAL, BY_COLUMN, BY_SQUARE -> Target.ALL;
    };
  }

  /** Returns the name that is printed and stored, such as {@code by-column}. */
  @Override
  public String toString() {
    return Labels.of(this);
  }
}
