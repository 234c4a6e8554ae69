package nqueens.parity.placement;

import nqueens.parity.lines.Columns;
import nqueens.parity.lines.Lines;

/**
 * The diagonals of a class as bits of a {@code long}. A square is given by its row's index within
 * the parity and by its column's distance from the class's first one, in steps of two. Bits 0..30
 * are the sums and bits 32..62 the differences, so the mask is the same for columns that differ
 * only by a shift.
 *
 * <p>An instance converts from the bits of a partner class to those of an anchor class.
 *
 * @param sumShift what to add to the bit of a sum
 * @param differenceShift what to add to the bit of a difference
 */
public record Diagonals(int sumShift, int differenceShift) {
  /** A bit that no square has. */
  public static final int NONE = 31;

  /** The first bit of the differences. */
  private static final int DIFFERENCES = 32;

  /** Added to row − column, so that it is never negative. */
  private static final int MAIN = 15;

  /** Returns the two diagonals through a square. */
  public static long of(int row, int column) {
    return 1L << (row + column) | 1L << (DIFFERENCES + MAIN + row - column);
  }

  /** Returns the conversion between a colour's two classes. */
  public static Diagonals between(Columns columns, int anchorRowParity) {
    return apart(1 - 2 * anchorRowParity, columns.partner().first() - columns.anchor().first());
  }

  /** Returns the conversion if the partner's square (0, 0) lies so far from the anchor's. */
  public static Diagonals apart(int rows, int columns) {
    return new Diagonals((rows + columns) / 2, (rows - columns) / 2);
  }

  /** Returns the diagonals of a placement whose rows and columns have changed places. */
  public static long transpose(long diagonals) {
    long differences = Long.reverse(diagonals >>> DIFFERENCES) >>> 1;
    return differences | (diagonals & 0xffffffffL);
  }

  /**
   * Renumbers the diagonals of a placement on these columns for the whole board: bit (row + column)
   * / 2, and bit 32 + (row − column + N − 1) / 2.
   */
  public static long onBoard(long diagonals, int boardSize, int rowParity, Lines columns) {
    long sums = (diagonals & 0xffffffffL) << ((rowParity + columns.first()) / 2);
    int first = (rowParity - columns.first() + boardSize - 1) / 2;
    return sums | (diagonals >>> DIFFERENCES) << (DIFFERENCES - MAIN + first);
  }

  /** Returns the anchor's bit for the sum through a partner's square, or {@link #NONE}. */
  public int anchorSum(int row, int column) {
    return bit(0, row + column + sumShift);
  }

  /** Returns the anchor's bit for the difference through a partner's square, or {@link #NONE}. */
  public int anchorDifference(int row, int column) {
    return bit(DIFFERENCES, MAIN + row - column + differenceShift);
  }

  /** Returns the rows in which a partner's column meets any of an anchor's diagonals. */
  public int rowsOn(long anchorBits, int column) {
    long sums = anchorBits << DIFFERENCES;
    long differences = anchorBits >>> DIFFERENCES << DIFFERENCES;
    return (int) (sums >>> (DIFFERENCES + column + sumShift))
        | (int) (differences >>> (DIFFERENCES + MAIN - column + differenceShift));
  }

  /** Returns the partner's bit for an anchor's bit, or {@link #NONE}. */
  public int partnerBit(int anchorBit) {
    return anchorBit < DIFFERENCES
        ? bit(0, anchorBit - sumShift)
        : bit(DIFFERENCES, anchorBit - DIFFERENCES - differenceShift);
  }

  /** Returns the partner's bits for a mask of an anchor's. */
  public long partnerBits(long anchorBits) {
    long bits = 0;
    for (long rest = anchorBits; rest != 0; rest &= rest - 1) {
      bits |= 1L << partnerBit(Long.numberOfTrailingZeros(rest));
    }
    return bits;
  }

  private static int bit(int first, int index) {
    return index >= 0 && index < NONE ? first + index : NONE;
  }
}
