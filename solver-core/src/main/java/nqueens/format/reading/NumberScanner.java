package nqueens.format.reading;

import java.io.IOException;
import java.nio.CharBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.board.Fitness;
import nqueens.board.Square;
import nqueens.support.BadInputException;

/**
 * Steps through the numbers of a text. It drops no separator: each is part of the {@linkplain Gaps
 * gap} before a number. A chess square is two numbers, its row and its column. All members but
 * {@link #take} describe the number that comes next.
 */
final class NumberScanner {
  /** Such as {@code 3}, {@code 3.0} or {@code 3.0e+00}. */
  static final String DECIMAL = "\\d{1,30}+(?:\\.\\d{1,40}+|\\.(?=[eE]))?+(?:[eE][+-]?\\d{1,2}+)?+";

  private static final Pattern NUMBER = Pattern.compile(DECIMAL);
  private static final Pattern TOKEN = Pattern.compile(DECIMAL + "(?![\\p{L}\\w])|[\\p{L}\\w]++");
  private static final int MAX_PLAIN_DIGITS = 9;
  private static final int MAX_BRACKETS = 4;

  /** The gap before it. */
  int gap;

  long line = 1;
  Line piece = Line.blank(1);

  /** The last line of prose, or the last label. */
  Line words = piece;

  /** The name before it, as in {@code queen(1,2)}, or nothing. */
  String call = "";

  private final Line.Source lines;
  private final boolean isCut;
  private final int usual;

  /** The data of the piece, and a 0 that ends every loop over it. */
  private char[] text = new char[TextInput.WINDOW + 2];

  private int at;
  private int depth;
  private int signs = Gaps.LINE;
  private int tabsSeen;

  /** {@code isCut} says that the lines are only the start of a text, so brackets may stay open. */
  NumberScanner(Line.Source lines, boolean isCut, int usualGap) throws IOException {
    this.lines = lines;
    this.isCut = isCut;
    usual = usualGap == Gaps.SQUARE ? 0 : usualGap;
    skipGap();
  }

  /** Returns the value of a {@link #DECIMAL} that is whole, and else −1. */
  static long parse(String text) {
    double number = NUMBER.matcher(text).matches() ? Double.parseDouble(text) : -1;
    return number == Math.rint(number) ? (long) number : -1;
  }

  static int checked(long number, long line) {
    if (number > Fitness.MAX_SIZE) {
      throw Line.error(line, "a number is too large for any board");
    }
    return (int) number;
  }

  boolean hasNext() {
    return gap != Gaps.END;
  }

  /** Tells whether the lines have ended before the text has. */
  boolean isCutHere() {
    return isCut && !hasNext();
  }

  /** Tells whether it is the value of a key. */
  boolean isJoined() {
    return (signs & Gaps.JOINT) != 0;
  }

  boolean isInBrackets() {
    return depth > 0;
  }

  /** Returns it as it is written. */
  String token() {
    Matcher token = TOKEN.matcher(CharBuffer.wrap(text, at, text.length - at));
    return token.lookingAt() ? token.group() : "";
  }

  /** Takes the next number, and the gap after it. */
  long take() throws IOException {
    char[] all = text;
    int end = at;
    int value = 0;
    char next = all[end];
    for (; isDigit(next); next = all[++end]) {
      value = 10 * value + next - '0';
    }
    if (end - at > MAX_PLAIN_DIGITS || next == '.' || isInWord(next)) {
      return takeToken();
    }
    at = end;
    signs = 0;
    if ((next == ',' || next == ' ') && isDigit(all[end + 1])) {
      at++;
      call = "";
      gap = Gaps.ranked(next == ',' ? Gaps.COMMA : Gaps.SPACE, usual);
    } else {
      skipGap();
    }
    return value;
  }

  private long takeToken() throws IOException {
    String token = token();
    long value = parse(token);
    if (value < 0) {
      // Chess notation may name the piece, as in Qb4.
      Square square = SquareNames.chess(token.matches("Q[a-h][1-8]") ? token.substring(1) : token);
      if (square == null || square.row() < 0) {
        throw notANumber();
      } else if (gap != Gaps.SQUARE) {
        gap = Gaps.SQUARE;
        return square.row() + 1L;
      }
      value = square.column() + 1L;
    }
    at += token.length();
    signs = 0;
    skipGap();
    return value;
  }

  private void skipGap() throws IOException {
    int before = depth;
    int lowest = depth;
    int doubled = 0;
    call = "";
    for (char sign = text[at]; !isDigit(sign); sign = text[at]) {
      if (sign == 0 && !nextPiece()) {
        return;
      } else if (isInWord(sign) && !skipCall()) {
        break;
      } else if (sign != 0 && !isInWord(sign)) {
        int found = skip(sign, lowest < before);
        doubled |= signs & found;
        signs |= found;
        lowest = Math.min(lowest, depth);
        line += text[at++] == '\n' ? 1 : 0;
      }
    }
    int brackets = Math.min(Math.max(before, depth) - lowest, MAX_BRACKETS);
    int found = Gaps.trimmed(signs) + Gaps.BRACKET * brackets;
    // Two tabs may only line numbers up, unless single ones part the others.
    tabsSeen |= found != Gaps.TAB ? 0 : (doubled & Gaps.TAB) == 0 ? 1 : 2;
    int empty = doubled & (Gaps.COMMA | Gaps.SEMICOLON | Gaps.BAR);
    if ((empty != 0 || tabsSeen == 3) && (found & (Gaps.WRAP | -Gaps.LINE)) == 0) {
      throw Line.error(line, "a number is missing between two separators");
    }
    gap = Gaps.ranked(found, usual);
  }

  /** Returns what a sign adds to the gap. */
  private int skip(char sign, boolean followsBracket) {
    return switch (sign) {
      case ' ' -> Gaps.SPACE;
      case ',' -> Gaps.COMMA;
      case '\t' -> Gaps.TAB;
      case ';' -> Gaps.SEMICOLON;
      case '|' -> Gaps.BAR;
      case '"', '\'' -> Gaps.QUOTE;
      case ':', '=', '>', '/', '\u2192' -> Gaps.JOINT;
      case '(', '[', '{' -> nest(1);
      case ')', ']', '}' -> nest(-1);
      case '\n' -> depth > 0 ? Gaps.WRAP : (signs & Gaps.LINE) == 0 ? Gaps.LINE : Gaps.BLANK_LINE;
      default -> dashOrFullStop(sign, followsBracket);
    };
  }

  private int nest(int deeper) {
    depth += deeper;
    if (depth < 0) {
      throw Line.error(line, "a bracket closes that was never opened");
    }
    call = "";
    return 0;
  }

  /** NumPy ends a whole number with a point, and Prolog ends an answer with one. */
  private int dashOrFullStop(char sign, boolean followsBracket) {
    boolean isOnItsLine = (signs & (Gaps.LINE | Gaps.WRAP)) == 0;
    char next = text[at + 1];
    if (sign == '-' && isOnItsLine && ((signs == 0 && !followsBracket) || !isDigit(next))) {
      return Gaps.JOINT;
    } else if (sign == '.' && (signs == 0 || followsBracket) && !isDigit(next) && next != '.') {
      return Gaps.FULL_STOP;
    }
    throw notANumber();
  }

  /** Skips a name and its bracket, and tells whether the word was one. */
  private boolean skipCall() {
    int end = at;
    while (isInWord(text[end]) || isDigit(text[end])) {
      end++;
    }
    boolean isCall = text[end] == '(';
    call = isCall ? new String(text, at, end - at) : "";
    at = isCall ? end + 1 : at;
    depth += isCall ? 1 : 0;
    return isCall;
  }

  private boolean nextPiece() throws IOException {
    at = 0;
    int length = lines.takeAlike(text);
    text[length] = 0;
    Line next = length > 0 ? Line.blank(line) : lines.next();
    if (next == null) {
      if (depth > 0 && !isCut) {
        throw Line.error(piece.number(), "a bracket is never closed. Is the text cut short?");
      }
      gap = Gaps.END;
      return false;
    }
    piece = next;
    if (length > 0) {
      return true;
    }
    line = next.number();
    boolean isProse = next.kind() == Line.Kind.PROSE;
    words = isProse || (!next.label().isEmpty() && (signs & Gaps.PROSE) == 0) ? next : words;
    signs |= isProse ? Gaps.PROSE : next.label().isEmpty() ? 0 : Gaps.LABEL;
    length = next.isData() ? next.data().length() : 0;
    text = text.length < length + 2 ? new char[2 * length + 2] : text;
    next.data().getChars(0, length, text, 0);
    text[length] = next.continues() ? 0 : '\n';
    text[length + 1] = 0;
    return true;
  }

  private BadInputException notANumber() {
    String word = new String(text, at, text.length - at).split("(?<=.)[\\s,;\\])\0]", 2)[0];
    return Line.error(line, Line.quote(word) + " is not a row, a column or a square");
  }

  private static boolean isDigit(char character) {
    return character >= '0' && character <= '9';
  }

  private static boolean isInWord(char character) {
    return character > '9' && (character == '_' || Character.isLetter(character));
  }
}
