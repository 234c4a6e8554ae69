package nqueens.parity;

/**
 * Arrays for vectors that do not straddle cache lines. Java promises no alignment, but the G1
 * collector gives an array of half a region or more a region of its own, and never moves it. Under
 * another collector these arrays work as well as any.
 */
final class Aligned {
  /** The index that is 64 bytes into the array, after its header of 16. */
  static final int START = Integer.getInteger("start", 6);

  private static final long HEAP_PER_REGION = 2048;
  private static final long LEAST_BYTES = 1L << 19;
  private static final long MOST_BYTES = 1L << 24;

  private Aligned() {}

  /** Returns an array with room for {@code length} values from {@link #START}. */
  static long[] longs(int length) {
    long halfRegion = Runtime.getRuntime().maxMemory() / HEAP_PER_REGION;
    long bytes = Math.max(LEAST_BYTES, Math.min(MOST_BYTES, halfRegion));
    return new long[Math.max(START + length, (int) (bytes / Long.BYTES))];
  }
}
