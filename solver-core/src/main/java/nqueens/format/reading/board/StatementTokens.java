package nqueens.format.reading.board;

import java.io.IOException;
import java.util.Locale;
import java.util.regex.Pattern;
import nqueens.format.reading.Line;
import nqueens.format.reading.Lines;
import nqueens.format.reading.TextInput;
import nqueens.format.reading.Tokens;
import nqueens.format.reading.Tokens.Kind;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;

/** The tokens of a file of statements, in lower case and without quotes. */
final class StatementTokens {
  /** A line that matches may hold a constraint, so it is never skipped. */
  private static final Pattern STATEMENT =
      Pattern.compile(
          "(?i)^(?:[{}]|letting\\b|\"?\\w++\"? *+=|\"\\w++\" *+:"
              + "|\"?(?:n|m|numdiags|blocks?|init|diags|row|col|num)\"? *+(?:[:(\\d]|be\\b|$))"
              + "|\\w *+\\( *+\\d[\\d ,.]{0,40}+\\) *+\\.|\\w\\( *+\\d|\\[ *+[\\[\\d]");

  /** No grid or list has such a line. */
  private static final Pattern CONSTRAINT =
      Pattern.compile(
          "(?i)\\b(?:m|numdiags|blocks|init|diags|row|col)\"? *+(?:=|be\\b|: *+\\[)|^letting\\b");

  private static final int MAX_NUMBER = 999_999_999;

  private final Lines lines;
  private final Tokens tokens = new Tokens();
  private Line line = Line.blank(1);
  private String token = "";
  private long lastLine = 1;
  private boolean isInLine;
  private boolean startsLine;

  StatementTokens(Lines lines) throws IOException {
    this.lines = lines;
    advance();
  }

  static boolean mayBeAStatement(Line line) {
    return STATEMENT.matcher(line.text()).find();
  }

  static boolean isAStatement(Line line) {
    return CONSTRAINT.matcher(line.text()).find() && mayBeAStatement(line);
  }

  /** Skips the lines of prose and the rules that come next, and returns the first of prose. */
  @Nullable Line skipProse() throws IOException {
    Line first = null;
    while (!atEnd() && startsLine && !mayBeAStatement(line)) {
      Line sorted = lines.sort(line);
      if (sorted.isData()) {
        break;
      }
      first = first == null && sorted.kind() == Line.Kind.PROSE ? sorted : first;
      tokens.start("");
      advance();
    }
    return first;
  }

  boolean atEnd() {
    return token.isEmpty();
  }

  /** Returns the line of the next token, or of the last one at the end. */
  long line() {
    return lastLine;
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
    if (tokens.kind() != Kind.NUMBER) {
      throw unexpected("a whole number");
    }
    if (tokens.value() > MAX_NUMBER) {
      throw TextInput.error(lastLine, TextInput.quote(token) + " is too large for any board");
    }
    int number = sign * (int) tokens.value();
    advance();
    return number;
  }

  BadInputException unexpected(String wanted) {
    return TextInput.error(
        lastLine,
        atEnd()
            ? "the file ends where " + wanted + " should follow. Is it cut short?"
            : "found " + TextInput.quote(token) + " where " + wanted + " should be");
  }

  private void advance() throws IOException {
    startsLine = false;
    do {
      while (tokens.advance() == Kind.END) {
        Line next = lines.nextUnsorted();
        if (next == null) {
          token = "";
          return;
        }
        line = next;
        startsLine = !isInLine;
        isInLine = line.continues();
        tokens.start(line.text());
      }
      token = tokens.text().toLowerCase(Locale.ROOT);
    } while (token.equals("\"") || token.equals("'"));
    lastLine = line.number();
  }
}
