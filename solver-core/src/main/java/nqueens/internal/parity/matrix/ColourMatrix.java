package nqueens.internal.parity.matrix;

import java.util.Arrays;
import nqueens.board.Board;
import nqueens.internal.parity.lines.Columns;
import nqueens.internal.parity.lines.MomentBound;
import nqueens.internal.parity.lines.RowGrid;
import nqueens.search.Cancellation;

/** For each cell of a grid, the ways to place one colour's queens on its rows and given columns. */
final class ColourMatrix {
  private static final long NO_COLUMNS = -1;

  private final boolean plain;
  private final RowGrid grid;
  private final CellLayout layout;
  private final short[] values;
  private final int maxSpread;
  private long countedColumns = NO_COLUMNS;

  ColourMatrix(Board board, RowGrid grid, int anchorParity) {
    this.plain = board.isPlain();
    this.grid = grid;
    this.layout = new CellLayout(board, grid, anchorParity);
    this.values = new short[grid.cells()];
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

  /**
   * Returns the matrix. It is not counted anew if the columns are those of the last call or, on a
   * plain board, those columns shifted sideways.
   */
  short[] on(Columns columns, PairCounter pairs, Cancellation cancellation) {
    long key = key(columns);
    if (key != countedColumns) {
      short[] stored = pairs.count(layout, columns, cancellation);
      int odds = grid.sets(1).length;
      for (int even = 0; even < grid.sets(0).length; even++) {
        if (grid.counts(even)) {
          gather(stored, even * odds, (even + 1) * odds);
        }
      }
      countedColumns = key;
    }
    return values;
  }

  private void gather(short[] stored, int from, int to) {
    int[] sources = layout.sources;
    for (int cell = from; cell < to; cell++) {
      values[cell] = stored[sources[cell]];
    }
  }

  private long key(Columns columns) {
    int shift = plain ? Integer.numberOfTrailingZeros(columns.onBoard()) : 0;
    return (long) (columns.anchor().onBoard() >>> shift) << Integer.SIZE
        | Integer.toUnsignedLong(columns.partner().onBoard() >>> shift);
  }
}
