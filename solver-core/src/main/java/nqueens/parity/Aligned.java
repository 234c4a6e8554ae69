package nqueens.parity;

/**
 * Arrays for vectors that do not straddle cache lines. Java promises no alignment, but the G1
 * collector gives an array of half a region or more a region of its own, and never moves it. Under
 * another collector these arrays work as well as any.
 */
final class Aligned {
  /** The index that is 64 bytes into an array of longs, after its header of 16. */
  static final int START = 6;

  /** The same for an array of shorts. */
  static final int SHORT_START = 4 * START;

  private static final long HEAP_PER_REGION = 2048;
  private static final long LEAST_BYTES = 1L << 19;
  private static final long MOST_BYTES = 1L << 24;

  private Aligned() {}

  /** Returns an array with room for {@code length} values from {@link #START}. */
  static long[] longs(int length) {
    return new long[Math.max(START + length, leastBytes() / Long.BYTES)];
  }

  /** Returns an array with room for {@code length} values from {@link #SHORT_START}. */
  static short[] shorts(int length) {
    return new short[Math.max(SHORT_START + length, leastBytes() / Short.BYTES)];
  }

  private static int leastBytes() {
    long halfRegion = Runtime.getRuntime().maxMemory() / HEAP_PER_REGION;
    return (int) Math.max(LEAST_BYTES, Math.min(MOST_BYTES, halfRegion));
  }
}
