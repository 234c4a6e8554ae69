package nqueens.parity.placement;

import java.util.Arrays;

/**
 * One of the two colours of a partner's half-size board. It lists, by their number of queens, the
 * placements on those of its squares that an anchor leaves free.
 *
 * <p>A placement has a bit for each of its lines in the low half of its {@code diagonals}, and for
 * each of its differences in the high half. Sums need no bits, as the list grows by one sum at a
 * time. Its code, if it has one, is the sum of its squares' indexes, with their numbers above.
 */
public final class Shade {
  /** The bits of a code that hold the index. */
  public static final int INDEX_BITS = 22;

  public static final long INDEX_MASK = (1 << INDEX_BITS) - 1;

  /** The bits that hold a square's number. An anchor leaves no shade more than 127 squares. */
  public static final int NUMBER_BITS = 7;

  /** A code has the numbers of only so many squares. Where it has fewer queens, they are 0. */
  public static final int MAX_NUMBERED = (Long.SIZE - INDEX_BITS) / NUMBER_BITS;

  private static final int SUMS = 32;

  /** By the number of queens, the placements. */
  public final PlacementList[] placements;

  /** By number, from 1, each free square as a placement. */
  public final long[] squares = new long[1 << NUMBER_BITS];

  /** The number after that of the last free square. */
  public int numbers;

  private final int[] indexes = new int[squares.length];

  /** By sum and difference, a square's index above its lines. */
  private final long[] allSquares = new long[SUMS * Integer.SIZE];

  /** For each sum, the differences of its squares. */
  private final int[] differencesOfSums = new int[SUMS];

  private final boolean coded;
  private int sums;
  private int freeDifferences;
  private int openSums;

  /** Makes a shade with no squares yet, for up to so many queens. */
  public Shade(int maxQueens, boolean coded) {
    this.coded = coded;
    placements = new PlacementList[maxQueens + 1];
    Arrays.setAll(placements, queens -> new PlacementList());
  }

  /** Adds a square, given its diagonals, and a bit for its row and one for its column. */
  public void addSquare(int sum, int difference, int lines, int index) {
    allSquares[sum * Integer.SIZE + difference] =
        (long) index << Integer.SIZE | Integer.toUnsignedLong(lines);
    differencesOfSums[sum] |= 1 << difference;
    sums |= 1 << sum;
  }

  /**
   * Strikes out the sums in the low half of a mask and the differences in its high half. Returns a
   * bound on the queens that still fit.
   */
  public int strikeOut(long taken) {
    freeDifferences = ~(int) (taken >>> Integer.SIZE);
    openSums = 0;
    int openDifferences = 0;
    for (int rest = sums & ~(int) taken; rest != 0; rest &= rest - 1) {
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
    for (PlacementList list : placements) {
      list.size = 0;
    }
    placements[0].size = 1;
    numbers = 1;
    int maxQueens = placements.length - 1;
    int most = 0;
    for (int rest = openSums; rest != 0; rest &= rest - 1) {
      int first = numbers;
      numberFreeSquares(Integer.numberOfTrailingZeros(rest));
      int fewest = Math.max(0, least - Integer.bitCount(rest));
      // Downwards, so that no placement gets two queens on this sum.
      for (int queens = Math.min(most, maxQueens - 1); queens >= fewest; queens--) {
        extend(queens, first);
      }
      if (most < maxQueens && placements[most + 1].size > 0) {
        most++;
      }
    }
    return most;
  }

  private void numberFreeSquares(int sum) {
    for (int rest = differencesOfSums[sum] & freeDifferences; rest != 0; rest &= rest - 1) {
      long square = allSquares[sum * Integer.SIZE + Integer.numberOfTrailingZeros(rest)];
      indexes[numbers] = (int) (square >>> Integer.SIZE);
      squares[numbers++] = (long) (rest & -rest) << Integer.SIZE | (square & 0xffffffffL);
    }
  }

  /** Adds each square from a number on to each placement of so many queens that allows it. */
  private void extend(int queens, int first) {
    PlacementList from = placements[queens];
    PlacementList to = placements[queens + 1];
    to.reserve(to.size + from.size * (numbers - first));
    long step = queens < MAX_NUMBERED ? 1L << (INDEX_BITS + NUMBER_BITS * queens) : 0;
    for (int number = first; number < numbers; number++) {
      if (coded) {
        to.appendJoined(squares[number], indexes[number] + step * number, from, 0, from.size);
      } else {
        to.appendJoined(squares[number], from);
      }
    }
  }
}
