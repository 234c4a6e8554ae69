package nqueens.format.reading;

import java.util.Locale;

/**
 * A line without its comments, or a piece of a long one.
 *
 * @param number counts from 1
 * @param text all of it
 * @param data the part that may hold queens: the text less its label and its remark
 * @param label what stands before the data, such as {@code Solution 1:}, or nothing
 * @param continues whether the next piece belongs to the same line
 */
public record Line(
    long number, Kind kind, String text, String data, String label, boolean continues) {
  /** What a line may be used for. */
  public enum Kind {
    /** Nothing, or only a comment. */
    BLANK,
    /** Such as {@code -----}: decoration, unless a grid needs it as a row. */
    RULE,
    /** Words, such as a title or statistics, which a form may skip. */
    PROSE,
    /** Anything else. A form must account for it. */
    DATA
  }

  /** Returns an empty line. */
  public static Line blank(long number) {
    return of(number, Kind.BLANK, "", false);
  }

  static Line of(long number, Kind kind, String text, boolean continues) {
    return new Line(number, kind, text, text, "", continues);
  }

  /** Returns the letters of the label, which are the same for each placement of a list. */
  public String stem() {
    return stemOf(label);
  }

  static String stemOf(String label) {
    StringBuilder letters = new StringBuilder();
    label.chars().filter(Character::isLetter).forEach(letters::appendCodePoint);
    return letters.toString().toLowerCase(Locale.ROOT);
  }

  /** Tells whether a form must account for the line. */
  public boolean isData() {
    return kind == Kind.DATA;
  }
}
