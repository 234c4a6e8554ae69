package nqueens.format.reading;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import nqueens.support.BadInputException;

/**
 * Text as people save it, made plain: UTF-8 or UTF-16 is decoded, every line ends in {@code \n},
 * and every kind of space is a blank. It streams, with a window to look ahead.
 */
public final class TextInput {
  static final int END = -1;

  /** The most characters in a piece, and in a look ahead. */
  static final int WINDOW = 1 << 16;

  private static final int PIECE_END = 100;
  private static final int MAX_QUOTE_LENGTH = 30;

  /** A bit for each digit, the blank and the comma. */
  private static final long IN_NUMBERS = 0x3FFL << '0' | 1L << ' ' | 1L << ',';

  private final Reader reader;
  private final char[] buffer = new char[2 * WINDOW];
  private int position;
  private int limit;

  /** A part of the buffer that holds only numbers, so that a long list is scanned once. */
  private int numbersStart;

  private int numbersEnd;
  private long line = 1;
  private boolean afterReturn;
  private boolean hasEnded;
  private boolean tookOnlyNumbers;

  TextInput(InputStream in) throws IOException {
    BufferedInputStream bytes = new BufferedInputStream(in);
    bytes.mark(2);
    Charset charset = charset(bytes.read(), bytes.read());
    bytes.reset();
    reader = new InputStreamReader(bytes, charset);
  }

  private static Charset charset(int first, int second) {
    if (first == 0 || (first == 0xFE && second == 0xFF)) {
      return UTF_16BE;
    }
    return second == 0 || (first == 0xFF && second == 0xFE) ? UTF_16LE : UTF_8;
  }

  /** Returns the error for a line of input. */
  public static BadInputException error(long line, String cause) {
    return new BadInputException("line %s: %s", line, cause);
  }

  /**
   * Quotes input for a message: short, and with no control characters, which a terminal would obey.
   */
  public static String quote(String text) {
    String start = text.substring(0, Math.min(text.length(), MAX_QUOTE_LENGTH));
    return "'" + start.replaceAll("\\p{C}", "?") + (start.equals(text) ? "'" : "...'");
  }

  /** Returns the number of the line that the next character is on. */
  public long line() {
    return line;
  }

  int peek() throws IOException {
    if (position == limit) {
      fill(1);
    }
    return position < limit ? buffer[position] : END;
  }

  int next() throws IOException {
    int character = peek();
    position += character == END ? 0 : 1;
    line += character == '\n' ? 1 : 0;
    return character;
  }

  private void skip(int characters) throws IOException {
    for (int skipped = 0; skipped < characters; skipped++) {
      next();
    }
  }

  /** Returns what comes next without taking it: this much, or less at the end. */
  public String ahead(int characters) throws IOException {
    int length = available(Math.min(characters, WINDOW));
    return new String(buffer, position, length);
  }

  /**
   * Takes the rest of this line, and leaves its line end. Of a long line it takes one piece, which
   * ends after a separator.
   */
  String piece() throws IOException {
    int end = available(WINDOW);
    int length = lengthOfNumbers(end);
    tookOnlyNumbers = length == end || at(length) == '\n';
    while (length < end && at(length) != '\n') {
      length++;
    }
    return length < WINDOW ? take(length) : takeToSeparator();
  }

  /** Tells whether the last piece held only digits, blanks and commas, so needs no closer look. */
  boolean tookOnlyNumbers() {
    return tookOnlyNumbers;
  }

  /** Takes a piece of the full length if it holds only digits, blanks and commas, or else none. */
  String wholePieceOfNumbers() throws IOException {
    return lengthOfNumbers(available(WINDOW)) == WINDOW ? takeToSeparator() : "";
  }

  /** Returns how many characters {@link #at} may look at: this many, or less at the end. */
  int available(int characters) throws IOException {
    fill(characters);
    return Math.min(characters, limit - position);
  }

  char at(int offset) {
    return buffer[position + offset];
  }

  /** Takes characters of which only the last is a line end. */
  void skipLine(int length) {
    position += length;
    line++;
  }

  private int lengthOfNumbers(int end) {
    int known = position >= numbersStart ? Math.max(position, numbersEnd) : position;
    return Math.min(end, endOfNumbers(known, position + end) - position);
  }

  private int endOfNumbers(int start, int end) {
    char[] all = buffer;
    int index = start;
    while (index < end && all[index] < Long.SIZE && (IN_NUMBERS >>> all[index] & 1) != 0) {
      index++;
    }
    return index;
  }

  /** A blank is best, as a comma may stand inside a pair. */
  private String takeToSeparator() {
    String end = new String(buffer, position + WINDOW - PIECE_END, PIECE_END);
    int last =
        end.contains(" ")
            ? end.lastIndexOf(' ')
            : Math.max(end.lastIndexOf(','), end.lastIndexOf(';'));
    return take(last < 0 ? WINDOW : WINDOW - PIECE_END + last + 1);
  }

  private String take(int length) {
    position += length;
    return new String(buffer, position - length, length);
  }

  /** Takes the rest of this line, and leaves its line end. */
  void skipToLineEnd() throws IOException {
    while (peek() != END && peek() != '\n') {
      position++;
    }
  }

  /** Takes everything up to and including a text, and tells whether it was there. */
  public boolean skipPast(String text) throws IOException {
    while (peek() != END) {
      if (peek() == text.charAt(0) && ahead(text.length()).equalsIgnoreCase(text)) {
        skip(text.length());
        return true;
      }
      next();
    }
    return false;
  }

  private void fill(int wanted) throws IOException {
    if (limit - position >= wanted || hasEnded) {
      return;
    }
    if (position > WINDOW) {
      System.arraycopy(buffer, position, buffer, 0, limit - position);
      limit -= position;
      numbersStart -= position;
      numbersEnd -= position;
      position = 0;
    }
    while (limit - position < wanted) {
      int read = reader.read(buffer, limit, buffer.length - limit);
      if (read < 0) {
        hasEnded = true;
        return;
      }
      int end = limit + read;
      if (!afterReturn) {
        numbersStart = numbersEnd == limit ? Math.max(0, numbersStart) : limit;
        numbersEnd = endOfNumbers(limit, end);
        limit = endOfPlain(numbersEnd, end);
      }
      for (int index = limit; index < end; index++) {
        append(buffer[index]);
      }
    }
  }

  private int endOfPlain(int start, int end) {
    int index = start;
    while (index < end && (buffer[index] >= ' ' ? buffer[index] <= '~' : buffer[index] == '\n')) {
      index++;
    }
    return index;
  }

  private void append(char character) {
    if (character == 0) {
      throw new BadInputException("this is not text in UTF-8 or UTF-16");
    }
    boolean endsReturn = afterReturn && character == '\n';
    afterReturn = character == '\r';
    if (!endsReturn) {
      buffer[limit++] = character >= ' ' && character <= '~' ? character : plain(character);
    }
  }

  private static char plain(char character) {
    if (character >= '\uFF01' && character <= '\uFF5E') {
      // The full-width forms of ASCII, from East Asian keyboards.
      return (char) (character - '\uFF01' + '!');
    }
    if (character >= '\u2500' && character <= '\u257F') {
      return frame(character);
    }
    return switch (character) {
      case '\n', '\r', '\u0085', '\u2028', '\u2029' -> '\n';
      // The end-of-file mark of DOS, a space of no width, emoji styles and the byte order mark.
      case '\u001A', '\u200B', '\uFE0E', '\uFE0F', '\uFEFF' -> ' ';
      case '\u201C', '\u201D' -> '"';
      case '\u2212' -> '-';
      default ->
          Character.isWhitespace(character) || Character.isSpaceChar(character) ? ' ' : character;
    };
  }

  /** Returns the ASCII for a box-drawing character. */
  private static char frame(char character) {
    if ("\u2502\u2503\u2551\u2506\u250A".indexOf(character) >= 0) {
      return '|';
    }
    return "\u2500\u2501\u2550".indexOf(character) >= 0 ? '=' : '+';
  }
}
