package nqueens.parity.counter;

import nqueens.parity.placement.PartnerCodes;

/**
 * The sizes of the tiles and the tables that go with the sizes of two classes.
 *
 * @param words the longs in a layer
 * @param layers the placements in a lane
 * @param tables how many tables a probe reads
 */
record TileShape(int words, int layers, int tables, Tuning tuning) {
  /** Every kernel reads at least this many tables, even for a smaller class. */
  static final int MIN_TABLES = 3;

  static final int MIN_LAYERS = 2;
  static final int MAX_LAYERS = 4;

  static TileShape of(int words, int anchorQueens, int partnerQueens, Tuning tuning) {
    int pairs = tuning.emptyTables() + (partnerQueens + 1) / 2;
    // The vector kernel has code for 3, 4 and 6 tables, so 5 is rounded up.
    int tables = pairs == PartnerCodes.MAX_PAIRS - 1 ? pairs + 1 : Math.max(MIN_TABLES, pairs);
    // More layers share the fixed cost of a row set, but more partners survive. That pays where a
    // row set has few partners for the number of tiles.
    boolean deep =
        tables == MIN_TABLES || (tables == Keys.PER_LONG && anchorQueens > partnerQueens);
    return new TileShape(words, deep ? MAX_LAYERS : MIN_LAYERS, tables, tuning);
  }

  /** Returns the longs in all layers, which is one entry of a table. */
  int width() {
    return words * layers;
  }
}
