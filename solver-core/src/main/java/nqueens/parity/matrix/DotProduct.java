package nqueens.parity.matrix;

import nqueens.parity.lines.RowGrid;
import nqueens.support.SelfCheckException;

/**
 * Multiplies two matrices cell by cell. The {@linkplain Matrix#isChecked checked} even sets are
 * multiplied again, with other operands:
 *
 * <pre>{@code
 * Σ (a + 1)(b + 1) = Σ ab + Σ a + Σ b + the number of cells
 * }</pre>
 *
 * <p>Σ a and Σ b are from when each matrix was written, so this also finds a cell that has changed
 * while its matrix was kept.
 */
final class DotProduct {
  private DotProduct() {}

  /** Returns the sum of the products, each with its cell's weight. */
  static long of(RowGrid grid, Matrix first, Matrix second) {
    int odds = grid.sets(1).length;
    // At most 2^28 cells weigh at most 2^2 with products below 2^30, so the sum cannot overflow.
    long sum = 0;
    int imbalance = first.checkedSum + second.checkedSum;
    for (int even = 0; even < grid.sets(0).length; even++) {
      if (grid.counts(even)) {
        int start = even * odds;
        int middle = start + grid.leadingOdds();
        long leading = products(first.values, second.values, start, middle);
        long trailing = products(first.values, second.values, middle, start + odds);
        sum += grid.weight(even, 0) * leading + trailing;
        if (Matrix.isChecked(even)) {
          imbalance += (int) (leading + trailing) + odds;
          imbalance -= raisedProducts(first.values, second.values, start, start + odds);
        }
      }
    }
    if (imbalance != 0) {
      throw new SelfCheckException("a product of two matrices does not agree with their sums");
    }
    return sum;
  }

  private static long products(short[] first, short[] second, int from, int to) {
    long sum = 0;
    for (int cell = from; cell < to; cell++) {
      sum += (long) first[cell] * second[cell];
    }
    return sum;
  }

  private static int raisedProducts(short[] first, short[] second, int from, int to) {
    int sum = 0;
    for (int cell = from; cell < to; cell++) {
      sum += (first[cell] + 1) * (second[cell] + 1);
    }
    return sum;
  }
}
