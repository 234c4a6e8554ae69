package nqueens.format.reading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import nqueens.support.BadInputException;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Text as people save it, made plain: every line ends in {@code \n}, and every kind of space is a
 * blank or a tab. It streams, with a window to look ahead.
 */
final class TextInput extends Reader {
  /** The most characters in a piece, and in a look ahead. */
  static final int WINDOW = 1 << 16;

  /** The line that the next character is on. */
  long line = 1;

  /** The line of what {@code read} gave last. */
  long lastLine = 1;

  private final Reader reader;
  private final char[] buffer = new char[4 * WINDOW];
  private int position;
  private int plainEnd;
  private int limit;
  private boolean hasEnded;

  TextInput(InputStream in) throws IOException {
    var bytes =
        BOMInputStream.builder().setInputStream(in).setByteOrderMarks(UTF_16LE, UTF_16BE).get();
    reader = new InputStreamReader(bytes, Charsets.toCharset(bytes.getBOMCharsetName(), UTF_8));
  }

  /** Returns what comes next without taking it: this much, or less at the end. */
  String ahead(int characters) throws IOException {
    int length = available(characters);
    return new String(buffer, position, length);
  }

  /** Gives a parser one line at most, so that its line is known and it can hand back the rest. */
  @Override
  public int read(char[] into, int offset, int wanted) throws IOException {
    lastLine = line;
    int length = lengthOfLine(available(Math.min(wanted, WINDOW)));
    take(length).getChars(0, length, into, offset);
    return length == 0 && wanted > 0 ? -1 : length;
  }

  /** Takes back the end of what {@code read} gave last. */
  void unread(int characters) {
    position -= characters;
    line = characters > 0 ? lastLine : line;
  }

  @Override
  public void close() {}

  /** Takes a line with its end, or of a long one a piece. At the end of the text it is empty. */
  String piece() throws IOException {
    int length = lengthOfLine(available(WINDOW));
    return take(length < WINDOW ? length : lengthOfPiece());
  }

  /** Takes the lines that have only some characters, or a piece of a long one, and its length. */
  int takeOnly(boolean[] characters, char[] into) throws IOException {
    int last = fill(WINDOW) + position;
    int end = position;
    int lines = 0;
    for (; end < last && buffer[end] < characters.length && characters[buffer[end]]; end++) {
      lines += buffer[end] == '\n' ? 1 : 0;
    }
    while (lines > 0 && buffer[end - 1] != '\n') {
      end--;
    }
    int length = lines > 0 ? end - position : end - position == WINDOW ? lengthOfPiece() : 0;
    System.arraycopy(buffer, position, into, 0, length);
    position += length;
    line += lines;
    return length;
  }

  private int lengthOfLine(int most) {
    int length = 0;
    while (length < most && buffer[position + length] != '\n') {
      length++;
    }
    return Math.min(length + 1, most);
  }

  /** A piece ends after a separator, so that no number is cut in two. */
  private int lengthOfPiece() {
    int length = WINDOW;
    while (length > 0 && " ,;\t|\n".indexOf(buffer[position + length - 1]) < 0) {
      length--;
    }
    return length == 0 ? WINDOW : length;
  }

  private String take(int length) {
    position += length;
    line += length > 0 && buffer[position - 1] == '\n' ? 1 : 0;
    return new String(buffer, position - length, length);
  }

  /** Makes the next characters plain, and returns how many of them there are. */
  private int available(int wanted) throws IOException {
    int count = Math.min(fill(wanted + 1), wanted);
    int end = position + count;
    for (int at = Math.max(plainEnd, position); at < end; at++) {
      if (buffer[at] < ' ' || buffer[at] > '~') {
        boolean isPair = buffer[at] == '\r' && at + 1 < limit && buffer[at + 1] == '\n';
        buffer[at] = isPair ? ' ' : plain(buffer[at]);
      }
    }
    plainEnd = Math.max(plainEnd, end);
    return count;
  }

  private int fill(int wanted) throws IOException {
    if (position + wanted > buffer.length) {
      System.arraycopy(buffer, position, buffer, 0, limit - position);
      limit -= position;
      plainEnd -= position;
      position = 0;
    }
    while (limit - position < wanted && !hasEnded) {
      int read = reader.read(buffer, limit, buffer.length - limit);
      hasEnded = read < 0;
      limit += Math.max(read, 0);
    }
    return Math.min(wanted, limit - position);
  }

  private static char plain(char sign) {
    if (sign >= '\uFF01' && sign <= '\uFF5E') {
      // The full-width forms of ASCII, from East Asian keyboards.
      return (char) (sign - '\uFF01' + '!');
    }
    boolean isFrame = sign >= '\u2500' && sign <= '\u257F';
    return switch (sign) {
      case 0 -> throw new BadInputException("this is not text in UTF-8, or in UTF-16 with a BOM");
      case '\n', '\r', '\u0085', '\u2028', '\u2029' -> '\n';
      // A form feed, the end-of-file mark of DOS, a space of no width, emoji styles and a BOM.
      case '\f', '\u001A', '\u200B', '\uFE0E', '\uFE0F', '\uFEFF' -> ' ';
      case '\u201C', '\u201D' -> '"';
      case '\u2502', '\u2503', '\u2551', '\u2506', '\u250A' -> '|';
      default -> isFrame ? '=' : Character.isSpaceChar(sign) ? ' ' : sign;
    };
  }
}
