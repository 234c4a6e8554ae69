package nqueens.internal.parity.kernel;

/** Reads masks of diagonals the other way round: one diagonal, across many placements. */
final class BitSlices {
  /** Counts are summed in single bytes, so at most this many masks are added at a time. */
  private static final int MAX_BYTE_SUM = 255;

  private static final int SAMPLES = 2 * MAX_BYTE_SUM;
  private static final long LOW_BITS = 0x0101010101010101L;

  private BitSlices() {}

  /** Transposes a 64 by 64 bit matrix in place, by swapping ever smaller squares of it. */
  static void transpose(long[] rows) {
    long mask = 0xffffffffL;
    for (int distance = 32; distance > 0; distance >>= 1) {
      for (int pair = 0; pair < 32; pair++) {
        int upper = pair + (pair & -distance);
        long swapped = (rows[upper] >>> distance ^ rows[upper + distance]) & mask;
        rows[upper] ^= swapped << distance;
        rows[upper + distance] ^= swapped;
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
