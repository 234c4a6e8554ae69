package nqueens.exact;

import java.util.Arrays;

/**
 * Picks the line to branch on when no move is forced: the one whose subtrees should be the smallest
 * in total. It takes time in proportion to the free squares.
 *
 * <p>The estimate is that a line which loses one of its k free squares shrinks the search tree by
 * the factor ((k − 1) / k)^(1/4). A queen's subtree is then the product of that factor for the row
 * and the column of each square that it attacks. A line's score is the sum of the subtrees of its
 * free squares, and the lowest score wins. The estimate affects only the order of the search, not
 * its answer.
 */
final class BranchingHeuristic {
  private static final double[] SHRINK = new double[Long.SIZE + 1];

  static {
    for (int free = 2; free < SHRINK.length; free++) {
      SHRINK[free] = StrictMath.pow((free - 1.0) / free, 0.25);
    }
  }

  private final int size;
  private final DiagonalBounds diagonals;
  private final double[] shrink;
  private final double[] across;
  private final double[] alongSum;
  private final double[] alongDifference;
  private final double[] subtree;

  BranchingHeuristic(int size) {
    this.size = size;
    diagonals = new DiagonalBounds(size);
    shrink = new double[2 * size];
    across = new double[2 * size];
    alongSum = new double[2 * size - 1];
    alongDifference = new double[2 * size - 1];
    subtree = new double[2 * size];
  }

  /** Returns the line to branch on, or a dead end. Each open line has two free squares or more. */
  int bestLine(long[] free, long openRows, long openColumns) {
    weigh(free, openRows);
    if (!diagonals.suffice(openRows, openColumns, alongSum, alongDifference)) {
      return PartialPlacement.DEAD_END;
    }
    Arrays.fill(subtree, 0);
    for (long rows = openRows; rows != 0; rows &= rows - 1) {
      int row = Long.numberOfTrailingZeros(rows);
      for (long columns = free[row]; columns != 0; columns &= columns - 1) {
        int column = Long.numberOfTrailingZeros(columns);
        // The square itself is in all four products, and should count once.
        double own = shrink[row] * shrink[size + column];
        double left =
            across[row]
                * across[size + column]
                * alongSum[row + column]
                * alongDifference[row - column + size - 1]
                / (own * own * own);
        subtree[row] += left;
        subtree[size + column] += left;
      }
    }
    int best = Long.numberOfTrailingZeros(openRows);
    for (int line = best; line < subtree.length; line++) {
      best = subtree[line] > 0 && subtree[line] < subtree[best] ? line : best;
    }
    return best;
  }

  /** Multiplies up, for each row, column and diagonal, the factors of its free squares. */
  private void weigh(long[] free, long openRows) {
    for (int line = 0; line < shrink.length; line++) {
      shrink[line] = SHRINK[Long.bitCount(free[line])];
    }
    Arrays.fill(across, 1);
    Arrays.fill(alongSum, 1);
    Arrays.fill(alongDifference, 1);
    for (long rows = openRows; rows != 0; rows &= rows - 1) {
      int row = Long.numberOfTrailingZeros(rows);
      for (long columns = free[row]; columns != 0; columns &= columns - 1) {
        int column = Long.numberOfTrailingZeros(columns);
        double both = shrink[row] * shrink[size + column];
        across[row] *= shrink[size + column];
        across[size + column] *= shrink[row];
        alongSum[row + column] *= both;
        alongDifference[row - column + size - 1] *= both;
      }
    }
  }
}
