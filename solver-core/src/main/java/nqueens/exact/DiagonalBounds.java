package nqueens.exact;

/**
 * Tells whether the diagonals that still have a free square can take the queens that are left, in
 * O(n). If not, the branch has no solution.
 *
 * <p>Each queen needs a diagonal of each kind to itself. However the open rows r are paired with
 * the open columns c, Σ(r + c) and Σ(r − c) stay the same, and so does Σ(r + c)² + Σ(r − c)² = 2Σr²
 * + 2Σc². So the diagonals chosen must have these two sums and this sum of squares. Among sets of
 * diagonals with a given sum, neighbouring ones have the smallest sum of squares, and those at the
 * two ends the largest. The required sum of squares must lie between the two.
 */
final class DiagonalBounds {
  private final int size;
  private final int[] usable;
  private int count;
  private int queens;
  private int minSquares;
  private int maxSquares;

  DiagonalBounds(int size) {
    this.size = size;
    usable = new int[2 * size - 1];
  }

  /**
   * Takes the products of {@link BranchingHeuristic}, in which a diagonal's entry is below 1
   * exactly if it has a free square.
   */
  boolean suffice(long openRows, long openColumns, double[] sums, double[] differences) {
    queens = Long.bitCount(openRows);
    int rowSum = 0;
    int columnSum = 0;
    int squares = 0;
    for (long rows = openRows, columns = openColumns; rows != 0; ) {
      int row = Long.numberOfTrailingZeros(rows);
      int column = Long.numberOfTrailingZeros(columns);
      rowSum += row;
      columnSum += column;
      squares += 2 * (row * row + column * column);
      rows &= rows - 1;
      columns &= columns - 1;
    }
    minSquares = 0;
    maxSquares = 0;
    return addBounds(sums, 0, rowSum + columnSum)
        && addBounds(differences, 1 - size, rowSum - columnSum)
        && minSquares <= squares
        && maxSquares >= squares;
  }

  /** Adds the bounds for one kind of diagonal, and tells whether they can make up the sum. */
  private boolean addBounds(double[] diagonals, int firstValue, int wanted) {
    count = 0;
    for (int index = 0; index < diagonals.length; index++) {
      usable[count] = firstValue + index;
      count += diagonals[index] < 1 ? 1 : 0;
    }
    if (count < queens) {
      return false;
    }
    int sum = 0;
    int squares = 0;
    int highestSum = 0;
    for (int index = 0; index < queens; index++) {
      sum += usable[index];
      squares += usable[index] * usable[index];
      highestSum += usable[count - 1 - index];
    }
    if (wanted < sum || wanted > highestSum) {
      return false;
    }
    minSquares += squares + raise(wanted - sum, 0, queens, 1);
    maxSquares += squares + raise(wanted - sum, queens - 1, count - 1, -1);
    return true;
  }

  /**
   * Starts from the lowest diagonals, and swaps one after the other for a higher one until their
   * sum has risen enough; the last swap counts in part. Returns the rise in the sum of squares.
   */
  private int raise(int rise, int firstOut, int firstIn, int step) {
    int squares = 0;
    for (int left = rise, out = firstOut, in = firstIn; left > 0; out += step, in += step) {
      int gain = Math.min(left, usable[in] - usable[out]);
      squares += gain * (usable[in] + usable[out]);
      left -= gain;
    }
    return squares;
  }
}
