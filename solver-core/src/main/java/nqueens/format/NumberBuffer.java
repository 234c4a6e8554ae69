package nqueens.format;

import java.util.ArrayList;
import java.util.List;
import nqueens.board.Fitness;

/** The numbers of a placement, in chunks so that the buffer grows without copying them. */
final class NumberBuffer {
  private static final int CHUNK = 1 << 14;

  private final List<int[]> chunks = new ArrayList<>();
  private int size;
  private int largest;
  private long largestLine;
  private long zeroLine;

  void add(int number, long line) {
    if (size == Fitness.MAX_SIZE) {
      throw TextInput.error(line, "a placement may have up to " + size + " numbers");
    }
    if (size == chunks.size() * CHUNK) {
      chunks.add(new int[CHUNK]);
    }
    chunks.get(size / CHUNK)[size % CHUNK] = number;
    size++;
    if (number > largest) {
      largest = number;
      largestLine = line;
    }
    zeroLine = number == 0 && zeroLine == 0 ? line : zeroLine;
  }

  int get(int index) {
    return chunks.get(index / CHUNK)[index % CHUNK];
  }

  int size() {
    return size;
  }

  int largest() {
    return largest;
  }

  long largestLine() {
    return largestLine;
  }

  /** Returns the first line that holds a 0, or 0 if none does. */
  long zeroLine() {
    return zeroLine;
  }
}
