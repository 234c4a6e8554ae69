package nqueens.format;

import java.io.IOException;
import java.io.OutputStream;

/** Buffers ASCII text and numbers. Unlike a {@code Writer}, it makes no string for a number. */
final class AsciiOutput {
  private static final int MAX_DIGITS = 10;

  private final OutputStream out;
  private final byte[] buffer = new byte[1 << 15];
  private int length;

  AsciiOutput(OutputStream out) {
    this.out = out;
  }

  AsciiOutput put(char character) throws IOException {
    if (length == buffer.length) {
      drain();
    }
    buffer[length++] = (byte) character;
    return this;
  }

  AsciiOutput put(String text) throws IOException {
    for (int index = 0; index < text.length(); index++) {
      put(text.charAt(index));
    }
    return this;
  }

  /** Writes a number that is not negative. */
  AsciiOutput number(int value) throws IOException {
    if (length + MAX_DIGITS > buffer.length) {
      drain();
    }
    length++;
    for (long power = 10; power <= value; power *= 10) {
      length++;
    }
    int index = length;
    int rest = value;
    do {
      buffer[--index] = (byte) ('0' + rest % 10);
      rest /= 10;
    } while (rest > 0);
    return this;
  }

  /** Hands what is buffered to the stream, without flushing that. */
  void drain() throws IOException {
    out.write(buffer, 0, length);
    length = 0;
  }
}
