package nqueens.internal.parity.placement;

import nqueens.internal.parity.lines.Lines;

/**
 * A partner placement in one {@code long}. Byte k holds the rows r and s of the queens in columns
 * 2k and 2k + 1 as 1 + r + s × (rows of the parity), which is their entry in the kernel's tables. A
 * column past the last one has row 0. The top 16 bits are left to the code's user.
 *
 * <p>An instance finds the {@link Diagonals} of the codes of one class.
 */
public final class PartnerCodes {
  /** The moment bound allows no larger class on a board of 32. */
  public static final int MAX_QUEENS = 12;

  public static final int MAX_PAIRS = MAX_QUEENS / 2;
  public static final int BITS = Byte.SIZE * MAX_PAIRS;

  /** The code before any queen is placed. */
  static final long EMPTY = 0x010101010101L;

  /** Every diagonal that a placement can take. */
  public final long anyDiagonals;

  private final long[] diagonalsByEntry = new long[MAX_PAIRS << Byte.SIZE];

  public PartnerCodes(Lines columns, int rows) {
    long any = 0;
    int rest = columns.shape();
    for (int pair = 0; rest != 0; pair++) {
      long left = Diagonals.of(0, Integer.numberOfTrailingZeros(rest));
      rest &= rest - 1;
      long right = rest == 0 ? 0 : Diagonals.of(0, Integer.numberOfTrailingZeros(rest));
      rest &= rest - 1;
      // With 16 rows the last entry does not fit a byte, but it has both queens in one row.
      for (int entry = 0; entry < Math.min(rows * rows, 0xff); entry++) {
        long diagonals = (left << (entry % rows)) | (right << (entry / rows));
        diagonalsByEntry[(pair << Byte.SIZE) + entry + 1] = diagonals;
        any |= diagonals;
      }
    }
    anyDiagonals = any;
  }

  /** Returns what each row adds to the code, for the queen in the given place among the columns. */
  static long step(int queen, int rows) {
    return (queen % 2 == 0 ? 1L : rows) << (Byte.SIZE * (queen / 2));
  }

  /** Returns a code's byte for one pair of columns. */
  public static int entry(long code, int pair) {
    return (int) (code >>> (Byte.SIZE * pair)) & 0xff;
  }

  public long diagonals(long code) {
    long diagonals = 0;
    for (int pair = 0; pair < MAX_PAIRS; pair++) {
      diagonals |= diagonalsByEntry[(pair << Byte.SIZE) + entry(code, pair)];
    }
    return diagonals;
  }
}
