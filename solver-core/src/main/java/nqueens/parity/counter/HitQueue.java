package nqueens.parity.counter;

import java.util.Arrays;

/**
 * Words of hits that wait for their cells to be added up. They are chained by how many hits they
 * hold, so that the processor predicts the branches, and its reads of the cells overlap.
 */
final class HitQueue {
  /** A queue that is not full has room for so many probes. */
  static final int PROBES = 128;

  /** A longer queue would crowd the cells out of the first-level cache. */
  private static final int FULL = 768;

  private static final int CAPACITY = FULL + PROBES * RegionKernel.BLOCK_WORDS;
  private static final int NONE = -1;

  /** How far behind a word its owner is, and then the next word of its chain. */
  static final int OWNER = CAPACITY + 24;

  private static final int NEXT = 2 * OWNER;

  /**
   * A word has a bit for each lane that a probe hit. Its owner has its first lane, above the
   * probe's index. All is in one array, as the loops are short of registers.
   */
  final long[] words = new long[3 * OWNER];

  int size;

  /** For each number of hits, the first word of its chain. */
  private final int[] firsts = new int[Long.SIZE + 1];

  /** Returns the part of an owner that names its first lane. */
  static long owner(int lane) {
    return (long) lane << Integer.SIZE;
  }

  boolean isFull() {
    return size > FULL;
  }

  /** Returns the sum of the hits' cells, given the lanes' indexes. */
  long empty(int[] indexes, char[] cells) {
    if (size == 0) {
      return 0;
    }
    chain();
    long sum = 0;
    for (int hits = 1; hits <= Long.SIZE; hits++) {
      for (int left = firsts[hits] == NONE ? 0 : hits; left > 0; left -= 8) {
        sum +=
            left < 8
                ? takeLast(words, firsts[hits], left, indexes, cells)
                : takeEight(words, firsts[hits], indexes, cells);
      }
    }
    size = 0;
    return sum;
  }

  private void chain() {
    Arrays.fill(firsts, NONE);
    for (int word = 0; word < size; word++) {
      int hits = Long.bitCount(words[word]);
      words[NEXT + word] = firsts[hits];
      firsts[hits] = word;
    }
  }

  /** Takes eight hits from each word of a chain. The JIT makes slower code of a loop over them. */
  private static long takeEight(long[] words, int first, int[] indexes, char[] cells) {
    long sum = 0;
    for (int word = first; word != NONE; word = (int) words[NEXT + word]) {
      long bits = words[word];
      int index = (int) words[OWNER + word];
      int lane = (int) (words[OWNER + word] >>> Integer.SIZE);
      sum += firstTwo(bits, index, lane, indexes, cells);
      bits = withoutTwo(bits);
      sum += firstTwo(bits, index, lane, indexes, cells);
      bits = withoutTwo(bits);
      sum += firstTwo(bits, index, lane, indexes, cells);
      bits = withoutTwo(bits);
      sum += firstTwo(bits, index, lane, indexes, cells);
      words[word] = withoutTwo(bits);
    }
    return sum;
  }

  /** Takes the last hits, of which each word has the same number below eight. */
  private static long takeLast(long[] words, int first, int hits, int[] indexes, char[] cells) {
    long sum = 0;
    for (int word = first; word != NONE; word = (int) words[NEXT + word]) {
      long bits = words[word];
      int index = (int) words[OWNER + word];
      int lane = (int) (words[OWNER + word] >>> Integer.SIZE);
      if ((hits & 4) != 0) {
        sum += firstTwo(bits, index, lane, indexes, cells);
        bits = withoutTwo(bits);
        sum += firstTwo(bits, index, lane, indexes, cells);
        bits = withoutTwo(bits);
      }
      if ((hits & 2) != 0) {
        sum += firstTwo(bits, index, lane, indexes, cells);
        bits = withoutTwo(bits);
      }
      if ((hits & 1) != 0) {
        sum += cells[index + indexes[lane + Long.numberOfTrailingZeros(bits)]];
      }
    }
    return sum;
  }

  private static long firstTwo(long bits, int index, int lane, int[] indexes, char[] cells) {
    long first = cells[index + indexes[lane + Long.numberOfTrailingZeros(bits)]];
    return first + cells[index + indexes[lane + Long.numberOfTrailingZeros(bits & (bits - 1))]];
  }

  private static long withoutTwo(long bits) {
    long rest = bits & (bits - 1);
    return rest & (rest - 1);
  }
}
