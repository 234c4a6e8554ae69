package nqueens.format.reading;

import java.io.IOException;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * A line without its comments, or a piece of a long one.
 *
 * @param text all of it, with blanks for tabs
 * @param data the part that may hold queens: less its label and its remark, and with its tabs
 * @param label what stands before the data, such as {@code Solution 1:}, or nothing
 * @param continues whether the next piece follows with no line end between
 */
record Line(long number, Kind kind, String text, String data, String label, boolean continues) {
  enum Kind {
    /** Nothing, or only a comment. */
    BLANK,
    /** Such as {@code -----}: decoration, unless a grid needs it as a row. */
    RULE,
    /** Words, such as a title or statistics, which a form may skip. */
    PROSE,
    /** Anything else. A form must account for it. */
    DATA
  }

  /** Gives lines one at a time, and null at the end. */
  interface Source {
    @Nullable Line next() throws IOException;

    /** Takes the next lines at once if they are {@linkplain Lines alike}, and their length. */
    default int takeAlike(char[] into) throws IOException {
      return 0;
    }
  }

  private static final int MAX_QUOTE_LENGTH = 30;

  static Line of(long number, Kind kind, String text, boolean continues) {
    return new Line(number, kind, text, text, "", continues);
  }

  static Line blank(long number) {
    return of(number, Kind.BLANK, "", false);
  }

  static BadInputException error(long line, String cause, Object... values) {
    return new BadInputException("line " + line + ": " + cause, values);
  }

  /** Quotes input for a message: short, and with no control characters for a terminal to obey. */
  static String quote(String text) {
    String start = text.substring(0, Math.min(text.length(), MAX_QUOTE_LENGTH));
    return "'" + start.replaceAll("\\p{C}", "?") + (start.equals(text) ? "'" : "...'");
  }

  boolean isData() {
    return kind == Kind.DATA;
  }

  Line as(Kind other) {
    return new Line(number, other, text, data, label, continues);
  }

  Line with(String otherLabel, String otherData) {
    return new Line(number, kind, text, otherData, otherLabel, continues);
  }
}
