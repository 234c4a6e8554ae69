package nqueens.format.reading;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Steps through the numbers, words and signs of a line. It makes no object for a plain number. */
public final class Tokens {
  /** What a token is. */
  public enum Kind {
    /** A whole number, perhaps written as {@code 3.0} or {@code 3.0e+00}. */
    NUMBER,
    /** Letters and digits, or a number that is not whole. */
    WORD,
    /** Any other character. */
    SIGN,
    /** The end of the line. */
    END
  }

  /** A value above this stands for any number that is too large. */
  public static final long MAX_VALUE = 9_999_999_999L;

  private static final int MAX_LIST_DIGITS = 9;

  private static final Pattern DECIMAL =
      Pattern.compile("\\d{1,30}+(?:\\.\\d{1,40}+|\\.(?=[eE]))?+(?:[eE][+-]?\\d{1,2}+)?+");

  private static final char[] NOT_COPIED = {};

  private String text = "";
  private char[] characters = NOT_COPIED;
  private Kind kind = Kind.END;
  private int start;
  private int end;
  private long value;

  /** Starts on a line, before its first token. */
  public void start(String line) {
    text = line;
    characters = NOT_COPIED;
    end = 0;
  }

  /** Moves to the next token, and returns its kind. */
  public Kind advance() {
    start = end;
    while (start < text.length() && text.charAt(start) == ' ') {
      start++;
    }
    end = start;
    if (start == text.length()) {
      kind = Kind.END;
    } else if (isDigit(text.charAt(start))) {
      number();
    } else if (isInWord(text.charAt(start))) {
      word();
    } else {
      kind = Kind.SIGN;
      end++;
    }
    return kind;
  }

  /** Returns the kind of this token. */
  public Kind kind() {
    return kind;
  }

  /** Returns the value of a number. */
  public long value() {
    return value;
  }

  /** Returns this token as it is written. */
  public String text() {
    return text.substring(start, end);
  }

  /** Takes each next number that has only a comma, a blank or both before it, and one after it. */
  void takeList(Numbers numbers, long line) {
    // An array is much quicker than the string until the compiler has optimised this loop.
    characters = characters.length == 0 ? text.toCharArray() : characters;
    int last = characters.length - MAX_LIST_DIGITS - 3;
    boolean isPlain = true;
    while (isPlain && end < last) {
      isPlain = takePlain(numbers, line);
    }
  }

  private boolean takePlain(Numbers numbers, long line) {
    char[] all = characters;
    int first = all[end] == ',' ? end + 1 : end;
    first += all[first] == ' ' ? 1 : 0;
    int index = first;
    int number = 0;
    char next = all[index];
    for (; next >= '0' && next <= '9' && index - first < MAX_LIST_DIGITS; next = all[++index]) {
      number = 10 * number + next - '0';
    }
    if (index == first || first == end || (next != ' ' && next != ',')) {
      return false;
    }
    numbers.add(number, line);
    end = index;
    return true;
  }

  char first() {
    return text.charAt(start);
  }

  /** Returns the character just before this token, or a blank. */
  char before() {
    return start == 0 ? ' ' : text.charAt(start - 1);
  }

  /** Returns the character just after this token, or a blank. */
  char after() {
    return end == text.length() ? ' ' : text.charAt(end);
  }

  /** Returns this token and what clings to it, for a message. */
  String withTail() {
    return text.substring(start, Math.min(text.length(), start + 40))
        .split("(?<=.)[ ,;\\])]", 2)[0];
  }

  static boolean isDigit(int character) {
    return character >= '0' && character <= '9';
  }

  private void number() {
    kind = Kind.NUMBER;
    long digits = 0;
    int index = end;
    char next = text.charAt(index);
    do {
      digits = digits > MAX_VALUE ? digits : 10 * digits + next - '0';
      next = ++index < text.length() ? text.charAt(index) : ' ';
    } while (isDigit(next));
    end = index;
    value = digits;
    if (next < '.') {
      return;
    }
    if (next == '.' || next == 'e' || next == 'E') {
      decimal();
    }
    if (isInWord(after())) {
      word();
    }
  }

  private void decimal() {
    Matcher decimal = DECIMAL.matcher(text).region(start, text.length());
    if (decimal.lookingAt() && decimal.end() > end) {
      end = decimal.end();
      BigDecimal number = new BigDecimal(text());
      kind = number.stripTrailingZeros().scale() <= 0 ? Kind.NUMBER : Kind.WORD;
      value = number.min(BigDecimal.valueOf(MAX_VALUE + 1)).longValue();
    }
  }

  private void word() {
    kind = Kind.WORD;
    while (isInWord(after())) {
      end++;
    }
  }

  private static boolean isInWord(char character) {
    return character >= '0' && (character == '_' || Character.isLetterOrDigit(character));
  }
}
