package nqueens.parity;

/**
 * Rules out a colour whose lines lie too close together.
 *
 * <p>Its m queens need m diagonals each way, and those of one colour are 2 apart, so row + column
 * and row − column each have a variance of at least (m² − 1) / 3. The two variances add up to twice
 * those of the rows and the columns, whichever way the queens stand.
 */
final class MomentBound {
  private MomentBound() {}

  /** Returns m² times the variance of m lines, given as a mask over the board. */
  static int spread(int lines) {
    int sum = 0;
    int squares = 0;
    for (int rest = lines; rest != 0; rest &= rest - 1) {
      int line = Integer.numberOfTrailingZeros(rest);
      sum += line;
      squares += line * line;
    }
    return Integer.bitCount(lines) * squares - sum * sum;
  }

  /** Returns the greatest spread that so many lines can have: half of them at either edge. */
  static int widestSpread(int boardSize, int queens) {
    long low = (1L << (queens / 2)) - 1;
    long high = (1L << boardSize) - (1L << (boardSize - (queens + 1) / 2));
    return spread((int) (low | high));
  }

  static boolean allows(int queens, int rowSpread, int columnSpread) {
    return 3 * (rowSpread + columnSpread) >= queens * queens * (queens * queens - 1);
  }

  /** Returns the most queens that one colour can hold: about 0.79 N, and 24 up to N = 32. */
  static int mostQueens(int boardSize) {
    int queens = boardSize;
    while (!allows(queens, widestSpread(boardSize, queens), widestSpread(boardSize, queens))) {
      queens--;
    }
    return queens;
  }

  /** Tells whether one colour can hold so many queens, and the other one the rest. */
  static boolean allowsColour(int boardSize, int queens) {
    return Math.max(queens, boardSize - queens) <= mostQueens(boardSize);
  }
}
