package nqueens.parity.counter;

import nqueens.parity.placement.Shade;
import nqueens.support.SelfCheckException;

/**
 * A matrix whose cells are found by a partner's rows and columns, each as {@link Shade#lines} lays
 * them out. A cell's index is the sum of the two offsets.
 */
final class LineCells {
  /** The offset of lines that no partner can have. With any other, it names no cell. */
  static final int NO_CELL = Integer.MIN_VALUE / 2;

  private final short[] values;
  private final int[] rowOffsets;
  private final int[] columnOffsets;

  LineCells(short[] values, int[] rowOffsets, int[] columnOffsets) {
    this.values = values;
    this.rowOffsets = rowOffsets;
    this.columnOffsets = columnOffsets;
  }

  /** Returns the same cells, for partners whose rows and columns have changed places. */
  LineCells transposed() {
    return new LineCells(values, columnOffsets, rowOffsets);
  }

  /** Adds up the cells of the first {@code count} partners. */
  long sum(int[] partners, int count) {
    long sum = 0;
    try {
      for (int index = 0; index < count; index++) {
        int lines = partners[index];
        sum += values[rowOffsets[lines & 0xffff] + columnOffsets[lines >>> 16]];
      }
    } catch (ArrayIndexOutOfBoundsException noCell) {
      throw new SelfCheckException("a partner has two queens on one line", noCell);
    }
    return sum;
  }
}
