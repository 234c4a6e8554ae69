package nqueens.parity.counter;

import nqueens.support.SelfCheckException;

/**
 * A matrix whose cells are found by a partner's rows and columns, each as {@link ShadeJoin#lines}
 * lays them out. A cell's index is the sum of the two offsets.
 */
final class LineCells {
  /** The offset of lines that no partner can have. With any other, it names no cell. */
  static final int NO_CELL = Integer.MIN_VALUE / 2;

  /** The cells, with no sign. */
  short[] values = new short[0];

  private final int[] rowOffsets;
  private final int[] columnOffsets;

  LineCells(int[] rowOffsets, int[] columnOffsets) {
    this.rowOffsets = rowOffsets;
    this.columnOffsets = columnOffsets;
  }

  /** Adds up the cells of the first {@code count} partners. */
  long sum(int[] partners, int count) {
    long sum = 0;
    try {
      for (int index = 0; index < count; index++) {
        int lines = partners[index];
        sum += (char) values[rowOffsets[lines & 0xffff] + columnOffsets[lines >>> 16]];
      }
    } catch (ArrayIndexOutOfBoundsException noCell) {
      throw new SelfCheckException("a partner has two queens on one line", noCell);
    }
    return sum;
  }
}
