package nqueens.internal.parity.kernel;

/**
 * Makes arrays whose vectors do not straddle cache lines. Java promises no alignment, but the G1
 * collector gives an array of half a region or more a region of its own, and never moves it. Under
 * another collector, or with too little memory to spare, these arrays work as well as any.
 */
public final class Aligned {
  /** The index that is 64 bytes into an array of longs, after its header of 16. */
  static final int START = 6;

  /** The same for an array of shorts. */
  public static final int SHORT_START = 4 * START;

  private static final long REGIONS = 2048;
  private static final long MIN_HALF_REGION = 1L << 19;
  private static final long MAX_HALF_REGION = 1L << 24;

  /** A counter has five such arrays, so their regions take at most a tenth of its memory. */
  private static final long SHARE = 100;

  private final int minBytes;

  public Aligned(long memoryBytes) {
    long perRegion = Runtime.getRuntime().maxMemory() / REGIONS;
    long halfRegion = Math.max(MIN_HALF_REGION, Math.min(MAX_HALF_REGION, perRegion));
    minBytes = halfRegion <= memoryBytes / SHARE ? (int) halfRegion : 0;
  }

  /** Returns an array with room for {@code length} values from {@link #START}. */
  long[] longs(int length) {
    return new long[Math.max(START + length, minBytes / Long.BYTES)];
  }

  /** Returns an array of at least this length, to be used from {@link #SHORT_START}. */
  public short[] shorts(int length) {
    return new short[Math.max(length, minBytes / Short.BYTES)];
  }
}
