package nqueens.parity;

/**
 * For each pair of the partner's columns and each two rows, the placements of a tile that those two
 * queens leave alone. A partner placement is coded as one byte for each pair, its entry in that
 * pair's table, so a probe is a few loads and ANDs from the first-level cache.
 */
final class PairTables {
  /** {@link MomentBound} allows no larger class on a board of 32. */
  static final int MOST_QUEENS = 12;

  static final int MOST_PAIRS = MOST_QUEENS / 2;

  /** Kernels read so many tables without asking. */
  static final int LEAST_PAIRS = 3;

  /** The code before any queen is placed. Entry 0 stays empty, so code 0 never hits. */
  static final long EMPTY_CODE = 0x010101010101L;

  /** Entries from one table to the next: not 256, so that they start in different cache sets. */
  static final int STRIDE = 277;

  private static final int MOST_ROWS = 16;

  /** Each entry is both layers of a tile. The first starts at {@link Aligned#START}. */
  final long[] entries;

  int pairs;

  private final Kernel kernel;
  private final int width;

  /** For two columns and each row, the placements that a queen there leaves alone. */
  private final long[] squares;

  PairTables(Kernel kernel) {
    this.kernel = kernel;
    this.width = Tile.LAYERS * kernel.words();
    this.entries = Aligned.longs(MOST_PAIRS * STRIDE * width);
    this.squares = new long[2 * MOST_ROWS * width];
  }

  /** Returns what each row adds to the code, for the queen in the given place among the columns. */
  static long codeStep(int queen, int rows) {
    return (queen % 2 == 0 ? 1L : rows) << (Byte.SIZE * (queen / 2));
  }

  /** Fills the entries that a survivor of the tile's sieve can name, and no others. */
  void fill(Tile tile, int shape, int rows, Diagonals diagonals) {
    pairs = Math.max(LEAST_PAIRS, (Integer.bitCount(shape) + 1) / 2);
    long common = 0;
    for (byte diagonal : tile.common) {
      common |= 1L << diagonal;
    }
    int columns = shape;
    for (int pair = 0; pair < pairs; pair++) {
      int leftRows = fillSquares(tile, common, columns, rows, diagonals, 0);
      columns &= columns - 1;
      int rightRows = fillSquares(tile, common, columns, rows, diagonals, MOST_ROWS);
      columns &= columns - 1;
      for (; rightRows != 0; rightRows &= rightRows - 1) {
        int right = Integer.numberOfTrailingZeros(rightRows);
        int first = Aligned.START + (pair * STRIDE + 1 + right * rows) * width;
        kernel.intersectEach(squares, leftRows, (MOST_ROWS + right) * width, entries, first);
      }
    }
  }

  /** Does the first of the columns, and returns the rows that are off the common diagonals. */
  private int fillSquares(
      Tile tile, long common, int columns, int rows, Diagonals diagonals, int first) {
    if (columns == 0) {
      // Past the last column stands a queen in row 0 that attacks nothing.
      System.arraycopy(tile.free, Diagonals.NONE * width, squares, first * width, width);
      return 1;
    }
    int column = Integer.numberOfTrailingZeros(columns);
    int open = 0;
    for (int row = 0; row < rows; row++) {
      int sum = diagonals.anchorSum(row, column);
      int difference = diagonals.anchorDifference(row, column);
      kernel.intersect(tile.free, sum * width, difference * width, squares, (first + row) * width);
      open |= (int) (~(common >>> sum | common >>> difference) & 1) << row;
    }
    return open;
  }
}
