package nqueens.parity.counter;

import java.util.Objects;
import nqueens.parity.lines.Lines;
import nqueens.parity.placement.Diagonals;
import nqueens.parity.placement.PartnerCodes;

/**
 * For each pair of the partner's columns and each two rows, the placements of a tile that those two
 * queens do not attack. A partner placement names one entry in each table, as its {@link Keys} have
 * it, so a probe is a few loads and ANDs from the first-level cache.
 */
final class PairTables {
  /** Entries from one table to the next: not 256, so that they start in different cache sets. */
  static final int STRIDE = 277;

  private static final int MAX_ROWS = 16;

  /** Each entry is all layers of a tile. The first starts at {@link Aligned#START}. */
  final long[] entries;

  /** How many tables a probe reads. */
  int pairs;

  /** The longs in an entry. */
  int width;

  private final PieceKernel kernel;

  /** For two columns and each row, the placements that a queen there does not attack. */
  private final long[] squares;

  /** For each queen and row, where its diagonals are in {@link Tile#free}. */
  private final int[] sums = new int[PartnerCodes.MAX_QUEENS * MAX_ROWS];

  private final int[] differences = new int[PartnerCodes.MAX_QUEENS * MAX_ROWS];
  private final int[] columns = new int[PartnerCodes.MAX_QUEENS];
  private Diagonals diagonals = new Diagonals(0, 0);
  private int emptyTables;
  private int queens;
  private int rows;

  PairTables(KernelChoice choice) {
    this.kernel = choice.pieces();
    int widest = TileShape.MAX_LAYERS * kernel.words();
    this.entries = choice.arrays().longs(PartnerCodes.MAX_PAIRS * STRIDE * widest);
    this.squares = choice.arrays().longs(2 * MAX_ROWS * widest);
  }

  /** Starts on a partner class that has this many rows to choose from. */
  void begin(Lines partnerColumns, int rows, Diagonals diagonals, TileShape shape) {
    this.width = shape.width();
    this.pairs = shape.tables();
    this.emptyTables = shape.tuning().emptyTables();
    this.rows = rows;
    this.diagonals = diagonals;
    queens = 0;
    for (int rest = partnerColumns.shape(); rest != 0; rest &= rest - 1) {
      int column = Integer.numberOfTrailingZeros(rest);
      for (int row = 0; row < rows; row++) {
        sums[queens * MAX_ROWS + row] = diagonals.anchorSum(row, column) * width;
        differences[queens * MAX_ROWS + row] = diagonals.anchorDifference(row, column) * width;
      }
      columns[queens++] = column;
    }
  }

  /** Fills the entries that a survivor of the tile's sieve can name, and no others. */
  void fill(Tile tile) {
    // The vector kernel checks no index, and a tile of another width would take it out of range.
    Objects.checkFromIndexSize(0, Long.SIZE * width, tile.free.length);
    for (int pair = 0; pair < pairs; pair++) {
      int queen = 2 * (pair - emptyTables);
      int leftRows = fillSquares(tile, queen, Aligned.START);
      int rightRows = fillSquares(tile, queen + 1, Aligned.START + MAX_ROWS * width);
      for (; rightRows != 0; rightRows &= rightRows - 1) {
        int right = Integer.numberOfTrailingZeros(rightRows);
        int first = Aligned.START + (pair * STRIDE + 1 + right * rows) * width;
        kernel.intersectEach(
            squares, leftRows, Aligned.START + (MAX_ROWS + right) * width, entries, first, width);
      }
    }
  }

  /**
   * Fills {@link #squares} for one queen, in each row where she is off the tile's common diagonals.
   * Returns those rows.
   */
  private int fillSquares(Tile tile, int queen, int first) {
    if (queen < 0 || queen >= queens) {
      // Beyond the real columns stands a queen in row 0 that attacks nothing.
      int none = Diagonals.NONE * width;
      kernel.intersect(tile.free, none, none, squares, first, width);
      return 1;
    }
    int open = ~diagonals.rowsOn(tile.commonMask, columns[queen]) & ((1 << rows) - 1);
    for (int rest = open; rest != 0; rest &= rest - 1) {
      int row = Integer.numberOfTrailingZeros(rest);
      int square = queen * MAX_ROWS + row;
      kernel.intersect(
          tile.free, sums[square], differences[square], squares, first + row * width, width);
    }
    return open;
  }
}
