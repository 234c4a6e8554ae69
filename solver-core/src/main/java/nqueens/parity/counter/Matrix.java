package nqueens.parity.counter;

import nqueens.parity.lines.RowGrid;
import nqueens.support.SelfCheckException;

/** The cells of a grid, even set by even set, with the sum that some had when they were written. */
final class Matrix {
  /** To check all even sets would add 7% to the time of N = 20. */
  private static final int CHECK_PERIOD = 8;

  final short[] values;
  final Carries carries = new Carries();

  /** Of the checked even sets that count, modulo 2^32. */
  private int checkedSum;

  Matrix(int cells) {
    values = new short[cells];
  }

  /** Notes the sum, once the cells are written. */
  void seal(RowGrid grid) {
    int odds = grid.sets(1).length;
    checkedSum = 0;
    for (int even = 0; even < grid.sets(0).length; even += CHECK_PERIOD) {
      if (grid.counts(even)) {
        checkedSum += sum(even * odds, (even + 1) * odds);
      }
    }
  }

  private int sum(int from, int to) {
    int sum = 0;
    for (int cell = from; cell < to; cell++) {
      sum += values[cell];
    }
    return sum;
  }

  /**
   * Returns the sum of the products of two matrices' cells, each with its weight. The checked even
   * sets are multiplied again, with other operands:
   *
   * <pre>{@code
   * Σ (a + 1)(b + 1) = Σ ab + Σ a + Σ b + the number of cells
   * }</pre>
   *
   * <p>Σ a and Σ b are from when each matrix was written, so this also finds a cell that has
   * changed while its matrix was kept.
   */
  static long dot(RowGrid grid, Matrix first, Matrix second) {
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
        if (even % CHECK_PERIOD == 0) {
          imbalance += (int) (leading + trailing) + odds;
          imbalance -= raisedProducts(first.values, second.values, start, start + odds);
        }
      }
    }
    if (imbalance != 0) {
      throw new SelfCheckException("a product of two matrices does not agree with their sums");
    }
    return Math.addExact(sum, carried(grid, first, second));
  }

  /** Returns what the carries add to the sum of the products. */
  private static long carried(RowGrid grid, Matrix first, Matrix second) {
    int odds = grid.sets(1).length;
    int cells = first.carries.isEmpty() && second.carries.isEmpty() ? 0 : grid.cells();
    long sum = 0;
    for (int cell = 0; cell < cells; cell++) {
      long more =
          first.whole(cell) * second.whole(cell) - (long) first.values[cell] * second.values[cell];
      sum = Math.addExact(sum, more * grid.weight(cell / odds, cell % odds));
    }
    return sum;
  }

  long whole(int cell) {
    return values[cell] + (long) Carries.UNIT * carries.of(cell);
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
