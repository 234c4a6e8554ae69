package nqueens.format;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.board.Square;
import nqueens.internal.input.BadInputException;

/** Reads a square as people type it. */
public final class SquareNames {
  private static final Pattern PAIR =
      Pattern.compile("[(\\[]? *(\\d{1,9}) *, *(\\d{1,9}) *[)\\]]?");
  private static final Pattern CHESS = Pattern.compile("([a-z]{1,2})(\\d{1,9})");
  private static final int LETTERS = 26;

  private SquareNames() {}

  /**
   * Reads {@code 4,2} or {@code b4}: row 4 and column 2, from 1. After z come aa, ab and so on.
   *
   * @throws IllegalArgumentException if it is neither
   */
  public static Square parse(String name) {
    String text = name.strip().toLowerCase(Locale.ROOT);
    Matcher pair = PAIR.matcher(text);
    if (pair.matches()) {
      return new Square(Integer.parseInt(pair.group(1)) - 1, Integer.parseInt(pair.group(2)) - 1);
    }
    Matcher chess = CHESS.matcher(text);
    if (!chess.matches()) {
      throw new BadInputException(
          "%s is not a square. Write row,column as in 4,2, or b4", TextInput.quote(name));
    }
    int column = chess.group(1).chars().reduce(0, (sum, c) -> sum * LETTERS + c - 'a' + 1);
    return new Square(Integer.parseInt(chess.group(2)) - 1, column - 1);
  }
}
