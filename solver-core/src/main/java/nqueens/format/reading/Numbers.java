package nqueens.format.reading;

import java.util.Arrays;
import nqueens.board.Fitness;

/** A run of numbers. A long one is kept in chunks, so that it grows without being copied. */
public final class Numbers {
  /** The largest number that any board has. */
  public static final int MAX_VALUE = Fitness.MAX_SIZE;

  private static final int CHUNK_BITS = 14;
  private static final int CHUNK = 1 << CHUNK_BITS;
  private static final int[][] NO_CHUNKS = {};

  private int[][] fullChunks = NO_CHUNKS;
  private int[] last;
  private int inLast;
  private int size;
  private int largest;
  private long largestLine;
  private long zeroLine;

  /** Makes an empty run. */
  public Numbers() {
    this(4);
  }

  Numbers(int expected) {
    last = new int[expected];
  }

  /** Adds a number that stands on a line. */
  public void add(int number, long line) {
    if (inLast == last.length) {
      grow();
    }
    if (size == Fitness.MAX_SIZE) {
      throw TextInput.error(line, "a placement may have up to " + size + " numbers");
    }
    last[inLast++] = number;
    size++;
    if (number > largest) {
      largest = number;
      largestLine = line;
    }
    if (number == 0 && zeroLine == 0) {
      zeroLine = line;
    }
  }

  /** Adds the numbers of a group. */
  public void addAll(Group group) {
    addAll(group.numbers(), 0);
  }

  /** Returns a copy that lacks the first number. */
  public Numbers withoutFirst() {
    Numbers rest = new Numbers();
    rest.addAll(this, 1);
    return rest;
  }

  /** Returns a number. */
  public int get(int index) {
    int inChunks = size - inLast;
    return index >= inChunks
        ? last[index - inChunks]
        : fullChunks[index >> CHUNK_BITS][index & (CHUNK - 1)];
  }

  /** Returns them all, each less by an amount. */
  public int[] toArrayLess(int amount) {
    int[] all = new int[size];
    for (int start = 0; start < size; start += CHUNK) {
      int[] chunk = start < size - inLast ? fullChunks[start >> CHUNK_BITS] : last;
      System.arraycopy(chunk, 0, all, start, Math.min(CHUNK, size - start));
    }
    for (int index = 0; index < size; index++) {
      all[index] -= amount;
    }
    return all;
  }

  /** Returns how many there are. */
  public int size() {
    return size;
  }

  /** Returns the largest, or 0. */
  public int largest() {
    return largest;
  }

  /** Returns the N of the smallest board that has them all. */
  public int span() {
    return largest + (zeroLine > 0 ? 1 : 0);
  }

  /** Returns the first line that holds the largest. */
  public long largestLine() {
    return largestLine;
  }

  /** Returns the first line that holds a 0, or 0 if none does. */
  public long zeroLine() {
    return zeroLine;
  }

  private void addAll(Numbers other, int from) {
    for (int index = from; index < other.size; index++) {
      int number = other.get(index);
      add(number, number == 0 ? other.zeroLine : other.largestLine);
    }
  }

  private void grow() {
    if (last.length < CHUNK) {
      last = Arrays.copyOf(last, Math.min(CHUNK, 4 * last.length));
      return;
    }
    int full = size / CHUNK;
    if (full > fullChunks.length) {
      fullChunks = Arrays.copyOf(fullChunks, 2 * full);
    }
    fullChunks[full - 1] = last;
    last = new int[CHUNK];
    inLast = 0;
  }
}
