package nqueens.format;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import nqueens.internal.input.BadInputException;

/**
 * Text as people save it, made plain: UTF-8 or UTF-16 is decoded, every line ends in {@code \n},
 * and every kind of space is a blank. It streams, with a window to look ahead.
 */
final class TextInput {
  static final int END = -1;

  private static final int WINDOW = 1 << 13;
  private static final int MAX_QUOTE_LENGTH = 30;

  private final Reader reader;
  private final char[] buffer = new char[2 * WINDOW];
  private int position;
  private int limit;
  private long line = 1;
  private boolean afterReturn;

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
  static BadInputException error(long line, String cause) {
    return new BadInputException("line %s: %s", line, cause);
  }

  /**
   * Quotes input for a message: short, and with no control characters, which a terminal would obey.
   */
  static String quote(String text) {
    String start = text.substring(0, Math.min(text.length(), MAX_QUOTE_LENGTH));
    return "'" + start.replaceAll("\\p{C}", "?") + (start.equals(text) ? "'" : "...'");
  }

  /** Returns the number of the line that the next character is on. */
  long line() {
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

  void skip(int characters) throws IOException {
    for (int skipped = 0; skipped < characters; skipped++) {
      next();
    }
  }

  /** Returns what comes next without taking it: this much, or less at the end. */
  String ahead(int characters) throws IOException {
    fill(Math.min(characters, WINDOW));
    return new String(buffer, position, Math.min(characters, limit - position));
  }

  /** Returns the start of the rest of this line without taking it. */
  String lineAhead(int characters) throws IOException {
    fill(Math.min(characters, WINDOW));
    int end = position;
    while (end < limit && end - position < characters && buffer[end] != '\n') {
      end++;
    }
    return new String(buffer, position, end - position);
  }

  /** Takes the rest of this line, and leaves its line end. */
  void skipToLineEnd() throws IOException {
    while (peek() != END && peek() != '\n') {
      position++;
    }
  }

  /** Takes everything up to and including a text, and tells whether it was there. */
  boolean skipPast(String text) throws IOException {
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
    if (limit - position >= wanted) {
      return;
    }
    System.arraycopy(buffer, position, buffer, 0, limit - position);
    limit -= position;
    position = 0;
    while (limit < wanted) {
      int read = reader.read(buffer, limit, buffer.length - limit);
      if (read < 0) {
        return;
      }
      int end = limit + read;
      for (int index = limit; index < end; index++) {
        append(buffer[index]);
      }
    }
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
    return switch (character) {
      case '\n', '\r', '\u0085', '\u2028', '\u2029' -> '\n';
      // The end-of-file mark of DOS, a space of no width, and the byte order mark.
      case '\u001A', '\u200B', '\uFEFF' -> ' ';
      case '\u201C', '\u201D' -> '"';
      case '\u2212' -> '-';
      default ->
          Character.isWhitespace(character) || Character.isSpaceChar(character) ? ' ' : character;
    };
  }
}
