package nqueens.parity.lines;

import java.util.stream.IntStream;

/**
 * A set of rows, or of columns, of one parity. Bit i of the mask is line 2i + parity.
 *
 * @param parity 0 for even lines and 1 for odd ones
 */
public record Lines(int parity, int mask) {
  /** Returns how many lines of a parity a board has. */
  public static int count(int boardSize, int parity) {
    return (boardSize + 1 - parity) / 2;
  }

  /** Returns the mask of every line of a parity. */
  public static int all(int boardSize, int parity) {
    return (1 << count(boardSize, parity)) - 1;
  }

  /** Returns the masks of {@code width} bits that have {@code size} bits set, ascending. */
  public static IntStream subsets(int width, int size) {
    return IntStream.range(0, 1 << width).filter(mask -> Integer.bitCount(mask) == size);
  }

  /** Returns how many {@link #subsets} there are. */
  public static long countSubsets(int width, int size) {
    long count = 1;
    for (int chosen = 0; chosen < size; chosen++) {
      count = count * (width - chosen) / (chosen + 1);
    }
    return count;
  }

  public static int reverse(int mask, int width) {
    return (int) (Integer.toUnsignedLong(Integer.reverse(mask)) >>> (Integer.SIZE - width));
  }

  /** Reorders a mask's bits, from the top down: the first, the last, the second, and so on. */
  public static int outermostFirst(int mask, int width) {
    return (spread(reverse(mask, width)) << 1 | spread(mask)) >>> width;
  }

  /** Moves every bit up by one, and the top one to the bottom. */
  public static int rotate(int mask, int width) {
    return (mask << 1 | mask >>> (width - 1)) & ((1 << width) - 1);
  }

  /** Returns the least of a mask's rotations. */
  public static int leastRotation(int mask, int width) {
    int least = mask;
    for (int turn = 1; turn < width; turn++) {
      mask = rotate(mask, width);
      least = Math.min(least, mask);
    }
    return least;
  }

  /** Lets the lesser of a mask and its mirror image stand for both: returns 2, 1 or 0. */
  public static int mirrorWeight(int mask, int width) {
    return 1 + Integer.signum(reverse(mask, width) - mask);
  }

  public int size() {
    return Integer.bitCount(mask);
  }

  /** Returns the first line, or the parity if there is none. */
  public int first() {
    return mask == 0 ? parity : 2 * Integer.numberOfTrailingZeros(mask) + parity;
  }

  /** Returns the mask moved down to bit 0. Sets that differ only by a shift have the same shape. */
  public int shape() {
    return mask >>> (first() / 2);
  }

  public Lines complement(int boardSize) {
    return new Lines(parity, mask ^ all(boardSize, parity));
  }

  /** Returns the set as a mask over all lines of the board. */
  public int onBoard() {
    return spread(mask) << parity;
  }

  /** Moves bit i of a mask to bit 2i. */
  private static int spread(int mask) {
    int spread = (mask | mask << 8) & 0x00ff00ff;
    spread = (spread | spread << 4) & 0x0f0f0f0f;
    spread = (spread | spread << 2) & 0x33333333;
    return (spread | spread << 1) & 0x55555555;
  }
}
