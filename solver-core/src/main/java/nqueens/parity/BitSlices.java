package nqueens.parity;

/** Turns 64 placements into one word for each diagonal, with one bit for each placement. */
final class BitSlices {
  private BitSlices() {}

  /** Transposes a 64 by 64 bit matrix in place, by swapping ever smaller blocks. */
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
}
