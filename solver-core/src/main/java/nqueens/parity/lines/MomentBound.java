package nqueens.parity.lines;

import java.util.Arrays;

/**
 * Rules out a colour whose lines lie too close together.
 *
 * <pre>{@code
 * variance(rows) + variance(columns) ≥ (m² − 1) / 3   for the m queens of one colour
 * }</pre>
 *
 * <p>The queens need m diagonals each way, and those of one colour are 2 apart, so row + column and
 * row − column each have a variance of at least (m² − 1) / 3. The two variances add up to twice
 * those of the rows and the columns, whichever way the queens stand. To stay in integers, the code
 * uses the <em>spread</em> of m lines, which is m² times their variance.
 *
 * <p>Version 1 of the plan has no units for the colour sizes that {@link #maxQueens} rules out, so
 * that method's values must not change. A tighter bound needs a new method.
 */
public final class MomentBound {
  private MomentBound() {}

  /** Returns m² times the variance of m lines, given as a mask over the board. */
  public static int spread(int lines) {
    return Integer.bitCount(lines) * sumOfSquares(lines) - sum(lines) * sum(lines);
  }

  /** Returns the spread that the rows need to go with these columns. */
  public static int minRowSpread(Columns columns) {
    int lines = columns.onBoard();
    return minSpread(Integer.bitCount(lines)) - spread(lines);
  }

  /** Returns for each of {@code others} its greatest spread together with any of {@code sets}. */
  public static int[] maxSpreads(int[] sets, int[] others) {
    int[] sums = new int[others.length];
    int[] squares = new int[others.length];
    Arrays.setAll(sums, other -> sum(others[other]));
    Arrays.setAll(squares, other -> sumOfSquares(others[other]));
    int[] widest = new int[others.length];
    for (int set : sets) {
      int setSum = sum(set);
      int setSquares = sumOfSquares(set);
      for (int other = 0; other < others.length; other++) {
        int queens = Integer.bitCount(set | others[other]);
        int sum = setSum + sums[other];
        widest[other] = Math.max(widest[other], queens * (setSquares + squares[other]) - sum * sum);
      }
    }
    return widest;
  }

  /** Returns the most queens that one colour can hold: about 0.79 N. */
  public static int maxQueens(int boardSize) {
    int queens = boardSize;
    while (2 * spread(atTheEdges(boardSize, queens)) < minSpread(queens)) {
      queens--;
    }
    return queens;
  }

  /** Tells whether one colour can hold this many queens, and the other one the rest. */
  public static boolean allowsColour(int boardSize, int queens) {
    return Math.max(queens, boardSize - queens) <= maxQueens(boardSize);
  }

  /** Tells whether an anchor's lines leave room for any partner of so many queens. */
  public static boolean allowsAnchor(int boardSize, Lines rows, Lines columns, int partnerQueens) {
    return maxSpread(boardSize, rows, partnerQueens) + maxSpread(boardSize, columns, partnerQueens)
        >= minSpread(rows.size() + partnerQueens);
  }

  /** The spread is convex in each line, so the added ones do best with some at either edge. */
  private static int maxSpread(int boardSize, Lines lines, int added) {
    int parity = 1 - lines.parity();
    int all = Lines.all(boardSize, parity);
    int widest = 0;
    for (int low = 0; low <= added; low++) {
      int mask = ((1 << low) - 1) | (all ^ (all >>> (added - low)));
      widest = Math.max(widest, spread(lines.onBoard() | new Lines(parity, mask).onBoard()));
    }
    return widest;
  }

  /** Returns m² times the bound. One of m − 1, m and m + 1 is a multiple of 3, so it is exact. */
  private static int minSpread(int queens) {
    return queens * queens * (queens * queens - 1) / 3;
  }

  /** Lines are spread the widest with half of them at either edge. */
  private static int atTheEdges(int boardSize, int lines) {
    long low = (1L << (lines / 2)) - 1;
    long high = (1L << boardSize) - (1L << (boardSize - (lines + 1) / 2));
    return (int) (low | high);
  }

  private static int sum(int lines) {
    int sum = 0;
    for (int rest = lines; rest != 0; rest &= rest - 1) {
      sum += Integer.numberOfTrailingZeros(rest);
    }
    return sum;
  }

  private static int sumOfSquares(int lines) {
    int sum = 0;
    for (int rest = lines; rest != 0; rest &= rest - 1) {
      sum += Integer.numberOfTrailingZeros(rest) * Integer.numberOfTrailingZeros(rest);
    }
    return sum;
  }
}
