package nqueens.parity.counter;

/** Reads masks of diagonals the other way round: one diagonal, across many placements. */
final class BitSlices {
  /** Counts are summed in single bytes, so at most this many masks are added at a time. */
  private static final int MAX_BYTE_SUM = 255;

  private static final int SAMPLES = 2 * MAX_BYTE_SUM;
  private static final long LOW_BITS = 0x0101010101010101L;

  private BitSlices() {}

  /** Returns 1 if any bit is set and else 0, with no branch. */
  static int any(long bits) {
    return (Long.numberOfTrailingZeros(bits) >>> 6) ^ 1;
  }

  /**
   * Transposes 64 by 64 bit matrices in place, by swapping ever smaller squares of them. Row r of
   * matrix m is at {@code start + r * matrices + m}, and their number is a power of two.
   */
  static void transpose(long[] rows, int start, int matrices) {
    swapAll(rows, start, matrices, 16, 0x00000000ffffffffL, 0x0000ffff0000ffffL);
    swapAll(rows, start, matrices, 4, 0x00ff00ff00ff00ffL, 0x0f0f0f0f0f0f0f0fL);
    swapAll(rows, start, matrices, 1, 0x3333333333333333L, 0x5555555555555555L);
  }

  private static void swapAll(
      long[] rows, int start, int matrices, int distance, long farMask, long nearMask) {
    int gap = distance * matrices;
    for (int index = 0; index < 16 * matrices; index++) {
      swapTwice(rows, start + index + 3 * (index & -gap), gap, distance, farMask, nearMask);
    }
  }

  /** Transposes two 32 by 32 bit matrices, in the low and the high halves of 32 longs. */
  static void transposeHalves(long[] rows) {
    for (int row = 0; row < 8; row++) {
      swapTwice(rows, row, 8, 8, 0x0000ffff0000ffffL, 0x00ff00ff00ff00ffL);
    }
    for (int row = 0; row < 32; row += 8) {
      swapTwice(rows, row, 2, 2, 0x0f0f0f0f0f0f0f0fL, 0x3333333333333333L);
      swapTwice(rows, row + 1, 2, 2, 0x0f0f0f0f0f0f0f0fL, 0x3333333333333333L);
    }
    for (int row = 0; row < 32; row += 2) {
      long swapped = ((rows[row] >>> 1) ^ rows[row + 1]) & 0x5555555555555555L;
      rows[row] ^= swapped << 1;
      rows[row + 1] ^= swapped;
    }
  }

  /** Two stages of a transposition, on four rows that are {@code gap} longs apart. */
  private static void swapTwice(
      long[] rows, int at, int gap, int distance, long farMask, long nearMask) {
    long a = rows[at];
    long b = rows[at + gap];
    long c = rows[at + 2 * gap];
    long d = rows[at + 3 * gap];
    long ac = ((a >>> (2 * distance)) ^ c) & farMask;
    long bd = ((b >>> (2 * distance)) ^ d) & farMask;
    a ^= ac << (2 * distance);
    b ^= bd << (2 * distance);
    c ^= ac;
    d ^= bd;
    long ab = ((a >>> distance) ^ b) & nearMask;
    long cd = ((c >>> distance) ^ d) & nearMask;
    rows[at] = a ^ (ab << distance);
    rows[at + gap] = b ^ ab;
    rows[at + 2 * gap] = c ^ (cd << distance);
    rows[at + 3 * gap] = d ^ cd;
  }

  /** Estimates from a sample how many of a range of masks have each bit set. */
  static int[] estimateCounts(long[] masks, int from, int to) {
    int stride = (to - from) / SAMPLES + 1;
    int[] counts = new int[Long.SIZE];
    for (int first = from + stride - 1; first < to; first += MAX_BYTE_SUM * stride) {
      int end = Math.min(to, first + MAX_BYTE_SUM * stride);
      for (int shift = 0; shift < Byte.SIZE; shift++) {
        long byteSums = 0;
        for (int index = first; index < end; index += stride) {
          byteSums += (masks[index] >>> shift) & LOW_BITS;
        }
        for (int bit = 0; bit < Long.SIZE; bit += Byte.SIZE) {
          counts[bit + shift] += (int) ((byteSums >>> bit) & 0xff) * stride;
        }
      }
    }
    return counts;
  }
}
