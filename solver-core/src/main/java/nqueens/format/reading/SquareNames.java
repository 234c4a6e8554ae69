package nqueens.format.reading;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.board.Square;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;

/** Reads a square as people type it. */
public final class SquareNames {
  private static final Pattern PAIR =
      Pattern.compile("[(\\[]? *(\\d{1,9}) *, *(\\d{1,9}) *[)\\]]?");
  private static final Pattern CHESS = Pattern.compile("([a-z]{1,2})(\\d{1,9})");

  private SquareNames() {}

  /** Reads {@code 4,2} or {@code b4}: row 4 and column 2, from 1. After z come aa, ab and so on. */
  public static Square parse(String name) {
    Matcher pair = PAIR.matcher(name.strip());
    if (pair.matches()) {
      return new Square(Integer.parseInt(pair.group(1)) - 1, Integer.parseInt(pair.group(2)) - 1);
    }
    Square square = chess(name.strip());
    if (square == null) {
      String cause = "%s is not a square. Write row,column as in 4,2, or b4";
      throw new BadInputException(cause, Line.quote(name));
    }
    return square;
  }

  static @Nullable Square chess(String name) {
    Matcher parts = CHESS.matcher(name.toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      return null;
    }
    int column = parts.group(1).chars().reduce(0, (sum, letter) -> 26 * sum + letter - 'a' + 1);
    return new Square(Integer.parseInt(parts.group(2)) - 1, column - 1);
  }
}
