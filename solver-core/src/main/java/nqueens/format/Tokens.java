package nqueens.format;

import java.io.IOException;
import java.util.Locale;
import java.util.regex.Pattern;
import nqueens.internal.input.BadInputException;

/** The words, numbers and signs of a board file, in lower case and without comments or quotes. */
final class Tokens {
  private static final int MAX_TOKEN_LENGTH = 64;

  /**
   * The start of a line comment. A Markdown fence counts as one, and a spreadsheet's error, such as
   * #N/A, does not.
   */
  private static final Pattern COMMENT = Pattern.compile("//|%|\\$|```|#(?!N/A|[A-Z/0]+[!?])");

  private final TextInput input;
  private String token = "";
  private long line;

  Tokens(TextInput input) throws IOException {
    this.input = input;
    line = input.line();
    advance();
  }

  /** Takes blanks, line ends and comments in the style of any of the formats. */
  static void skipBlanks(TextInput input) throws IOException {
    while (input.peek() != TextInput.END && " \n%/#$`".indexOf(input.peek()) >= 0) {
      if (input.peek() <= ' ') {
        input.next();
      } else if (!skipComment(input)) {
        return;
      }
    }
  }

  /** Takes the comment that starts here, and tells whether there was one. */
  static boolean skipComment(TextInput input) throws IOException {
    String start = input.ahead(2);
    long line = input.line();
    if (start.equals("/*") || start.equals("%*")) {
      input.skip(2);
      if (!input.skipPast("*" + start.charAt(0))) {
        throw TextInput.error(line, "the comment that starts with " + start + " never ends");
      }
      return true;
    }
    if (COMMENT.matcher(input.lineAhead(10)).lookingAt()) {
      input.skipToLineEnd();
      return true;
    }
    return false;
  }

  boolean atEnd() {
    return token.isEmpty();
  }

  /** Returns the line of the next token, or of the last one at the end. */
  long line() {
    return line;
  }

  boolean sees(String expected) {
    return token.equals(expected);
  }

  /** Takes the next token if it is this one. */
  boolean accept(String expected) throws IOException {
    boolean seen = sees(expected);
    if (seen) {
      advance();
    }
    return seen;
  }

  void expect(String expected) throws IOException {
    if (!accept(expected)) {
      throw unexpected("'" + expected + "'");
    }
  }

  String name() throws IOException {
    String name = token;
    if (atEnd() || !Character.isLetter(name.charAt(0))) {
      throw unexpected("a name, such as n or blocks,");
    }
    advance();
    return name;
  }

  int number() throws IOException {
    int sign = accept("-") ? -1 : 1;
    if (atEnd() || !token.chars().allMatch(digit -> digit >= '0' && digit <= '9')) {
      throw unexpected("a whole number");
    }
    if (token.length() > 9) {
      throw TextInput.error(line, TextInput.quote(token) + " is too large for any board");
    }
    int number = sign * Integer.parseInt(token);
    advance();
    return number;
  }

  BadInputException unexpected(String wanted) {
    return TextInput.error(
        line,
        atEnd()
            ? "the file ends where " + wanted + " should follow. Is it cut short?"
            : "found " + TextInput.quote(token) + " where " + wanted + " should be");
  }

  private void advance() throws IOException {
    for (skipBlanks(input); input.peek() == '"' || input.peek() == '\''; skipBlanks(input)) {
      input.next();
    }
    StringBuilder text = new StringBuilder();
    while (isInWord(input.peek()) && text.length() < MAX_TOKEN_LENGTH) {
      text.append((char) input.next());
    }
    if (text.isEmpty() && input.peek() != TextInput.END) {
      text.append((char) input.next());
    }
    token = text.toString().toLowerCase(Locale.ROOT);
    line = atEnd() ? line : input.line();
  }

  private static boolean isInWord(int character) {
    return character == '_' || Character.isLetterOrDigit(character);
  }
}
