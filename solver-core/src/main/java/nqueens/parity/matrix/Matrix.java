package nqueens.parity.matrix;

import nqueens.parity.lines.RowGrid;

/** The cells of a grid, even set by even set, with the sum that some had when they were written. */
final class Matrix {
  /** To check all even sets would add 7% to the time of N = 20. */
  private static final int CHECK_PERIOD = 8;

  final short[] values;

  /** Of the checked even sets that count, modulo 2^32. */
  int checkedSum;

  Matrix(int cells) {
    values = new short[cells];
  }

  static boolean isChecked(int even) {
    return even % CHECK_PERIOD == 0;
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
}
