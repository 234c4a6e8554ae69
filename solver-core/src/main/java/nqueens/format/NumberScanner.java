package nqueens.format;

import java.io.IOException;
import nqueens.board.Square;
import nqueens.internal.input.BadInputException;

/**
 * Splits text into groups of numbers. A closing bracket ends a group, and so does a line end
 * outside brackets. A chess square is a group of two.
 */
final class NumberScanner {
  private static final String SEPARATORS = " ;|:\"'";
  private static final int MAX_NUMBER = 1_000_000_000;

  private final TextInput input;
  private final NumberGroups groups;
  private int depth;
  private int commas;
  private int otherSeparators;

  NumberScanner(TextInput input, NumberGroups groups) {
    this.input = input;
    this.groups = groups;
  }

  /** Reads to the end of the input, or else only the list in brackets that starts here. */
  void scan(boolean oneList) throws IOException {
    while (input.peek() != TextInput.END) {
      int character = input.peek();
      step(character);
      if (oneList && character == ']') {
        return;
      }
    }
    if (depth > 0) {
      throw TextInput.error(input.line(), "a bracket is never closed. Is the text cut short?");
    }
    groups.endGroup();
  }

  private void step(int character) throws IOException {
    if (isDigit(character)) {
      number();
    } else if (character == ',') {
      commas++;
      input.next();
    } else if (SEPARATORS.indexOf(character) >= 0) {
      otherSeparators++;
      input.next();
    } else if ("\n([{)]}".indexOf(character) >= 0) {
      structure(character);
    } else if (Character.isLetter(character)) {
      chessSquare();
    } else if (!Tokens.skipComment(input)) {
      throw notANumber("");
    }
  }

  private void structure(int character) throws IOException {
    depth -= ")]}".indexOf(character) >= 0 ? 1 : 0;
    if (depth < 0) {
      throw TextInput.error(input.line(), "a bracket closes that was never opened");
    }
    if (character != '\n' || depth == 0) {
      groups.endGroup();
    }
    if (character == '(') {
      groups.sawParenthesis();
    }
    depth += "([{".indexOf(character) >= 0 ? 1 : 0;
    otherSeparators++;
    input.next();
  }

  private void number() throws IOException {
    long number = 0;
    while (isDigit(input.peek())) {
      number = 10 * number + input.next() - '0';
      if (number > MAX_NUMBER) {
        throw TextInput.error(input.line(), "a number is too large for any board");
      }
    }
    // Spreadsheets and NumPy write whole numbers as 3.0 or 3.
    if (input.peek() == '.' && input.ahead(4).matches("(?s)\\.0{0,2}(\\D.*)?")) {
      do {
        input.next();
      } while (input.peek() == '0');
    }
    if (commas > 1 && otherSeparators == 0) {
      throw TextInput.error(input.line(), "a number is missing between two commas");
    }
    if (input.peek() == '.' || Character.isLetter(input.peek())) {
      throw notANumber(Long.toString(number));
    }
    groups.add((int) number, input.line(), commas == 1 && otherSeparators == 0);
    commas = 0;
    otherSeparators = 0;
  }

  private void chessSquare() throws IOException {
    String word = input.ahead(16).split("[^\\p{L}\\d]", 2)[0];
    // Chess notation may name the piece, as in Qb4.
    String name = word.matches("Q[a-h][1-8]") ? word.substring(1) : word;
    if (!name.matches("[a-zA-Z]{1,2}[1-9]\\d{0,8}")) {
      throw notANumber("");
    }
    Square square = SquareNames.parse(name);
    groups.addSquare(square, input.line());
    input.skip(word.length());
  }

  private BadInputException notANumber(String start) throws IOException {
    String word = start + input.lineAhead(40).split("[ ,;\\])]", 2)[0];
    return TextInput.error(
        input.line(), TextInput.quote(word) + " is not a row, a column or a square");
  }

  private static boolean isDigit(int character) {
    return character >= '0' && character <= '9';
  }
}
