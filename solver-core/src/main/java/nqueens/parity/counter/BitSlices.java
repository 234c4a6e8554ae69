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
    long mask = 0xffffffffL;
    for (int distance = 32; distance > 0; distance >>= 1) {
      int gap = distance * matrices;
      for (int pair = 0; pair < 32 * matrices; pair++) {
        int upper = start + pair + (pair & -gap);
        long swapped = (rows[upper] >>> distance ^ rows[upper + gap]) & mask;
        rows[upper] ^= swapped << distance;
        rows[upper + gap] ^= swapped;
      }
      mask ^= mask << (distance >> 1);
    }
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
