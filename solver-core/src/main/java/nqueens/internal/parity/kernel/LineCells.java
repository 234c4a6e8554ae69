package nqueens.internal.parity.kernel;

/**
 * A matrix whose cells are found by a partner's rows and columns, each as {@link
 * nqueens.internal.parity.placement.Shade#lines} lays them out. A cell's index is the sum of the
 * two offsets.
 */
public final class LineCells {
  private final short[] values;
  private final int[] rowOffsets;
  private final int[] columnOffsets;

  public LineCells(short[] values, int[] rowOffsets, int[] columnOffsets) {
    this.values = values;
    this.rowOffsets = rowOffsets;
    this.columnOffsets = columnOffsets;
  }

  /** Adds up the cells of the first {@code count} partners. */
  long sum(int[] partners, int count) {
    long sum = 0;
    for (int index = 0; index < count; index++) {
      int lines = partners[index];
      sum += values[rowOffsets[lines & 0xffff] + columnOffsets[lines >>> 16]];
    }
    return sum;
  }
}
