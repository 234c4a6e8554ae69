package nqueens.parity.counter;

/**
 * Makes arrays whose vectors do not straddle cache lines. Java promises no alignment, but the G1
 * collector puts an array of half a region or more at the start of a region, and never moves it. So
 * these arrays are padded to that size, and used from a fixed index. Under another collector, or
 * with too little memory for the padding, they are merely not aligned.
 */
final class Aligned {
  /** The index that is 64 bytes into an array of longs, after its header of 16. */
  static final int START = 6;

  /** The same for an array of shorts, whose header has only 12 bytes if headers are compact. */
  static final int SHORT_START =
      KernelChoice.hasVectorModule() ? shortStart(Jvm.current()) : 4 * START;

  /** G1 aims at this many regions, each of 1 to 32 MiB. */
  private static final long REGIONS = 2048;

  private static final long MIN_HALF_REGION = 1L << 19;
  private static final long MAX_HALF_REGION = 1L << 24;

  /**
   * Arrays are padded only if the memory is at least this many half regions. A counter has about
   * ten of them, so their regions then take at most a fifth of its memory.
   */
  private static final long MIN_HALF_REGIONS_TO_PAD = 100;

  private final int minBytes;

  Aligned(long memoryBytes) {
    long perRegion = Runtime.getRuntime().maxMemory() / REGIONS;
    long halfRegion = Math.max(MIN_HALF_REGION, Math.min(MAX_HALF_REGION, perRegion));
    minBytes = halfRegion <= memoryBytes / MIN_HALF_REGIONS_TO_PAD ? (int) halfRegion : 0;
  }

  static int shortStart(Jvm jvm) {
    return (64 - (jvm.hasCompactHeaders() ? 12 : 16)) / Short.BYTES;
  }

  /** Returns an array with room for {@code length} values from {@link #START}. */
  long[] longs(int length) {
    return new long[Math.max(START + length, minBytes / Long.BYTES)];
  }

  /** Returns an array of at least this length, to be used from {@link #SHORT_START}. */
  short[] shorts(int length) {
    return new short[Math.max(length, minBytes / Short.BYTES)];
  }
}
