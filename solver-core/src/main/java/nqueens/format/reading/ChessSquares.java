package nqueens.format.reading;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.board.Square;
import org.jspecify.annotations.Nullable;

/** Squares such as {@code b4}, which is row 4 and column 2. After z come aa, ab and so on. */
public final class ChessSquares {
  private static final Pattern NAME = Pattern.compile("([a-z]{1,2})(\\d{1,9})");
  private static final int LETTERS = 26;

  private ChessSquares() {}

  /** Returns the square of a name in either case, or null if it is not one. */
  public static @Nullable Square parse(String name) {
    Matcher parts = NAME.matcher(name.toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      return null;
    }
    int column = parts.group(1).chars().reduce(0, (sum, c) -> sum * LETTERS + c - 'a' + 1);
    return new Square(Integer.parseInt(parts.group(2)) - 1, column - 1);
  }
}
