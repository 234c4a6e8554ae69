package nqueens.parity.placement;

/**
 * A partner placement in one {@code long}. Byte k holds the rows r and s of the queens in columns
 * 2k and 2k + 1 as 1 + r + s × (rows of the parity), which is their entry in the kernel's tables. A
 * column past the last one has row 0. The top 16 bits are left to the code's user.
 */
public final class PartnerCodes {
  /** The moment bound allows no larger class on a board of 32. */
  public static final int MAX_QUEENS = 12;

  public static final int MAX_PAIRS = MAX_QUEENS / 2;
  public static final int BITS = Byte.SIZE * MAX_PAIRS;

  /** The code before any queen is placed. */
  static final long EMPTY = 0x010101010101L;

  private PartnerCodes() {}

  /** Returns what each row adds to the code, for the queen in the given place among the columns. */
  static long step(int queen, int rows) {
    return (queen % 2 == 0 ? 1L : rows) << (Byte.SIZE * (queen / 2));
  }

  /** Moves a code up by some pairs of columns, which then count as past the last one. */
  public static long afterEmptyPairs(long code, int pairs) {
    int shift = Byte.SIZE * pairs;
    return (code << shift | EMPTY >>> (BITS - shift)) & ((1L << BITS) - 1);
  }

  /** Returns a code's byte for one pair of columns. */
  public static int entry(long code, int pair) {
    return (int) (code >>> (Byte.SIZE * pair)) & 0xff;
  }
}
