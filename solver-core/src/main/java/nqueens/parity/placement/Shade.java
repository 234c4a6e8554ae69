package nqueens.parity.placement;

import java.util.Arrays;
import nqueens.parity.lines.Lines;

/**
 * One of the two colours of a partner's half-size board. It lists, by their number of queens, the
 * placements on those of its squares that an anchor leaves free.
 *
 * <p>A placement is one {@code long}. Its low half holds the rows and the columns, as {@link
 * #lines} lays them out. Its high half has bit (row − column + N − 1) / 2 for each queen. Sums need
 * no bits, as the list grows by one sum at a time.
 */
public final class Shade {
  private static final int SUMS = 32;
  private static final int MAX_SQUARES_ON_A_SUM = 16;

  /** By the number of queens, the placements. */
  public final long[][] placements;

  /** By the number of queens, how many placements there are. */
  public final int[] sizes;

  /** By sum and difference, the placement of one queen. */
  private final long[] squares = new long[SUMS * Integer.SIZE];

  /** For each sum, the differences of its squares. */
  private final int[] differencesOfSums = new int[SUMS];

  private final int sums;
  private final int maxQueens;
  private final long[] freeSquares = new long[MAX_SQUARES_ON_A_SUM];
  private int freeDifferences;
  private int openSums;

  /** Makes shade 0 or 1 of the class on lines of these parities, for up to so many queens. */
  public Shade(int boardSize, int rowParity, int columnParity, int shade, int maxQueens) {
    this.maxQueens = maxQueens;
    this.placements = new long[maxQueens + 1][64];
    this.sizes = new int[maxQueens + 1];
    int ownSums = 0;
    for (int row = rowParity; row < boardSize; row += 2) {
      for (int column = columnParity; column < boardSize; column += 2) {
        int sum = (row + column) / 2;
        int difference = (row - column + boardSize - 1) / 2;
        if (sum % 2 == shade) {
          int lines = lines(boardSize, 1 << (row / 2)) | lines(boardSize, 1 << (column / 2)) << 16;
          squares[sum * Integer.SIZE + difference] =
              1L << (Integer.SIZE + difference) | Integer.toUnsignedLong(lines);
          differencesOfSums[sum] |= 1 << difference;
          ownSums |= 1 << sum;
        }
      }
    }
    this.sums = ownSums;
  }

  /** Returns how many lines each byte of {@link #lines} holds at most. */
  public static int linesPerByte(int boardSize) {
    return (Lines.count(boardSize, 0) + 1) / 2;
  }

  /** Deals a mask of rows, or of columns, evenly into two bytes. Each byte indexes a table. */
  public static int lines(int boardSize, int mask) {
    int low = linesPerByte(boardSize);
    return (mask & ((1 << low) - 1)) | mask >>> low << Byte.SIZE;
  }

  /**
   * Strikes out the diagonals that are taken, and returns a bound on the queens that still fit.
   * Bits are numbered as in a placement, and by (row + column) / 2.
   */
  public int strikeOut(int takenSums, int takenDifferences) {
    freeDifferences = ~takenDifferences;
    openSums = 0;
    int openDifferences = 0;
    for (int rest = sums & ~takenSums; rest != 0; rest &= rest - 1) {
      int free = differencesOfSums[Integer.numberOfTrailingZeros(rest)] & freeDifferences;
      openSums |= rest & -rest & ((free | -free) >> 31);
      openDifferences |= free;
    }
    return Math.min(Integer.bitCount(openSums), Integer.bitCount(openDifferences));
  }

  /**
   * Lists the placements on the free squares, and returns the most queens that any has. The lists
   * of fewer than {@code least} queens may be incomplete.
   */
  public int list(int least) {
    Arrays.fill(sizes, 0);
    sizes[0] = 1;
    int most = 0;
    for (int rest = openSums; rest != 0; rest &= rest - 1) {
      int count = findFreeSquares(Integer.numberOfTrailingZeros(rest));
      int fewest = Math.max(0, least - Integer.bitCount(rest));
      // Downwards, so that no placement gets two queens on this sum.
      for (int queens = Math.min(most, maxQueens - 1); queens >= fewest; queens--) {
        extend(queens, count);
      }
      if (most < maxQueens && sizes[most + 1] > 0) {
        most++;
      }
    }
    return most;
  }

  private int findFreeSquares(int sum) {
    int count = 0;
    for (int rest = differencesOfSums[sum] & freeDifferences; rest != 0; rest &= rest - 1) {
      freeSquares[count++] = squares[sum * Integer.SIZE + Integer.numberOfTrailingZeros(rest)];
    }
    return count;
  }

  /** Adds each of the free squares to each placement of so many queens that does not attack it. */
  private void extend(int queens, int squareCount) {
    long[] from = placements[queens];
    int count = sizes[queens];
    int end = sizes[queens + 1];
    if (placements[queens + 1].length < end + count * squareCount) {
      placements[queens + 1] =
          Arrays.copyOf(placements[queens + 1], 2 * (end + count * squareCount));
    }
    long[] to = placements[queens + 1];
    for (int next = 0; next < squareCount; next++) {
      long square = freeSquares[next];
      for (int index = 0; index < count; index++) {
        long placement = from[index];
        to[end] = placement | square;
        // Keeps what was just written only if the AND is 0, with no branch.
        end += Long.numberOfTrailingZeros(placement & square) >>> 6;
      }
    }
    sizes[queens + 1] = end;
  }
}
