package nqueens.format.reading.board;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import nqueens.format.reading.Line;
import nqueens.format.reading.Lines;
import nqueens.format.reading.TextInput;
import nqueens.support.BadInputException;

/** A board file, held whole so that each form can read it. */
public final class BoardText {
  /** The largest N in a file. */
  public static final int MAX_SIZE = 100_000_000;

  /** The largest file. */
  public static final int MAX_BYTES = 32 << 20;

  /** The most squares, diagonals and other numbers in a file. */
  public static final int MAX_ENTRIES = 4_000_000;

  private static final int FIRST_LINES = 200;

  private final byte[] bytes;

  BoardText(InputStream in) throws IOException {
    bytes = in.readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw new BadInputException("a board file may hold up to " + (MAX_BYTES >> 20) + " MiB");
    }
  }

  Lines lines() throws IOException {
    return new Lines(new ByteArrayInputStream(bytes));
  }

  /** Returns the first lines that are not blank. */
  List<Line> start() throws IOException {
    List<Line> start = new ArrayList<>();
    Lines lines = lines();
    for (Line line = lines.next();
        line != null && start.size() < FIRST_LINES;
        line = lines.next()) {
      if (line.kind() != Line.Kind.BLANK) {
        start.add(line);
      }
    }
    return start;
  }

  static BadInputException secondBoard(long line) {
    return TextInput.error(line, "here is a second board. Give one at a time");
  }

  static void checkSize(int size, long line) {
    if (size < 1 || size > MAX_SIZE) {
      throw TextInput.error(line, "N must be from 1 to " + MAX_SIZE + ", not " + size);
    }
  }

  static void checkEntries(int entries, long line) {
    if (entries > MAX_ENTRIES) {
      throw TextInput.error(line, "a board may list up to " + MAX_ENTRIES + " entries");
    }
  }
}
