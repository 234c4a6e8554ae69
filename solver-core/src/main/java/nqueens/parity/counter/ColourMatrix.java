package nqueens.parity.counter;

import java.util.Arrays;
import nqueens.board.Board;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.MomentBound;
import nqueens.parity.lines.RowGrid;

/** For each cell of a grid, the ways to place one colour's queens on its rows and given columns. */
final class ColourMatrix {
  final CellLayout layout;

  private final RowGrid grid;
  private final int maxSpread;

  ColourMatrix(Board board, RowGrid grid, int anchorParity) {
    this.grid = grid;
    this.layout = new CellLayout(board, grid, anchorParity);
    this.maxSpread =
        layout.rectangles.stream()
            .flatMapToInt(rectangle -> Arrays.stream(rectangle.spreads))
            .max()
            .orElse(0);
  }

  /** Tells whether the moment bound leaves any cell that could be more than 0. */
  boolean isPossibleOn(Columns columns) {
    return maxSpread >= MomentBound.minRowSpread(columns);
  }

  /** Checks the stored cells of the layout, and fills a matrix from them. */
  void gather(short[] stored, Carries carries, Matrix matrix) {
    layout.checkTwins(stored);
    int odds = grid.sets(1).length;
    for (int even = 0; even < grid.sets(0).length; even++) {
      if (grid.counts(even)) {
        gather(stored, matrix.values, even * odds, (even + 1) * odds);
      }
    }
    matrix.carries.clear();
    for (int cell = 0; !carries.isEmpty() && cell < grid.cells(); cell++) {
      matrix.carries.add(cell, grid.cells(), carries.of(layout.sources[cell]));
    }
    matrix.seal(grid);
  }

  private void gather(short[] stored, short[] values, int from, int to) {
    int[] sources = layout.sources;
    for (int cell = from; cell < to; cell++) {
      values[cell] = stored[sources[cell]];
    }
  }

  /**
   * Names this colour's matrix on some columns. If it is free, the same columns shifted sideways
   * have the same key.
   */
  long key(Columns columns) {
    int shift = layout.free ? Integer.numberOfTrailingZeros(columns.onBoard()) : 0;
    int anchorColumnParity = (columns.anchor().parity() + shift) % 2;
    long lines = Integer.toUnsignedLong(columns.onBoard() >>> shift);
    return lines << 2 | (long) anchorColumnParity << 1 | layout.anchorParity;
  }
}
