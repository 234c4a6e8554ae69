package nqueens.format;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.board.Square;
import nqueens.format.reading.ChessSquares;
import nqueens.format.reading.TextInput;
import nqueens.support.BadInputException;

/** Reads a square as people type it. */
public final class SquareNames {
  private static final Pattern PAIR =
      Pattern.compile("[(\\[]? *(\\d{1,9}) *, *(\\d{1,9}) *[)\\]]?");

  private SquareNames() {}

  /**
   * Reads {@code 4,2} or {@code b4}: row 4 and column 2, from 1. After z come aa, ab and so on.
   *
   * @throws IllegalArgumentException if it is neither
   */
  public static Square parse(String name) {
    String text = name.strip();
    Matcher pair = PAIR.matcher(text);
    if (pair.matches()) {
      return new Square(Integer.parseInt(pair.group(1)) - 1, Integer.parseInt(pair.group(2)) - 1);
    }
    Square square = ChessSquares.parse(text);
    if (square == null) {
      throw new BadInputException(
          "%s is not a square. Write row,column as in 4,2, or b4", TextInput.quote(name));
    }
    return square;
  }
}
