package nqueens.parity.audit;

import java.util.Arrays;
import nqueens.search.Cancellation;

/** The auditor's list of a class's placements, found by plain backtracking on the whole board. */
final class AuditList {
  /** Stands for a row set that is not wanted. */
  static final int SKIP = -1;

  /** Bit (row + column) / 2 and bit 32 + (row − column + N − 1) / 2 of each queen. */
  long[] diagonals = new long[16];

  /** What each placement adds to the index of a cell. */
  int[] offsets = new int[16];

  int size;

  private final int[] candidates;
  private final int columns;
  private final Cancellation cancellation;

  AuditList(int[] candidates, int columns, Cancellation cancellation) {
    this.candidates = candidates;
    this.columns = columns;
    this.cancellation = cancellation;
  }

  /**
   * Lists the row sets from index {@code first} until there are enough placements, and returns the
   * index of the first one left. A placement's offset is its row set's index times {@code stride}.
   */
  int fill(int[] rowSets, int first, int stride, int enough) {
    size = 0;
    int next = first;
    for (; next < rowSets.length && size < enough; next++) {
      cancellation.check();
      if (rowSets[next] != SKIP) {
        place(rowSets[next], columns, 0, next * stride);
      }
    }
    return next;
  }

  /** Appends the ways to fill the rows and columns that are left. */
  void place(int rowsLeft, int columnsLeft, long taken, int offset) {
    if (rowsLeft == 0) {
      if (size == offsets.length) {
        diagonals = Arrays.copyOf(diagonals, 2 * size);
        offsets = Arrays.copyOf(offsets, 2 * size);
      }
      diagonals[size] = taken;
      offsets[size++] = offset;
      return;
    }
    int row = Integer.numberOfTrailingZeros(rowsLeft);
    for (int rest = columnsLeft & candidates[row]; rest != 0; rest &= rest - 1) {
      int column = Integer.numberOfTrailingZeros(rest);
      long square =
          1L << ((row + column) / 2) | 1L << (32 + (row - column + candidates.length - 1) / 2);
      if ((taken & square) == 0) {
        place(rowsLeft & (rowsLeft - 1), columnsLeft ^ (1 << column), taken | square, offset);
      }
    }
  }

  /**
   * Moves the placements of a range that avoid all of {@code mask} to its front. Returns their end.
   */
  int avoid(int from, int to, long mask) {
    int end = from;
    for (int index = from; index < to; index++) {
      long taken = diagonals[index];
      int offset = offsets[index];
      diagonals[index] = diagonals[end];
      offsets[index] = offsets[end];
      diagonals[end] = taken;
      offsets[end] = offset;
      // Adds 1 if no bit of the mask is taken, without a branch.
      end += 1 - Long.bitCount(taken & mask & -(taken & mask));
    }
    return end;
  }
}
