package nqueens.parity.counter;

import nqueens.parity.placement.PartnerCodes;

/**
 * The sizes of the tiles and the tables that go with one size of partner.
 *
 * @param words the longs in a layer
 * @param tables how many tables a probe reads
 */
record TileShape(int words, int tables, Tuning tuning) {
  /** Every kernel reads at least this many tables, even for a smaller class. */
  static final int MIN_TABLES = 3;

  static final int MIN_LAYERS = 2;
  static final int MAX_LAYERS = 4;

  static TileShape of(int words, int partnerQueens, Tuning tuning) {
    int pairs = tuning.emptyTables() + (partnerQueens + 1) / 2;
    // The vector kernel has code for 3, 4 and 6 tables, so 5 is rounded up.
    int tables = pairs == PartnerCodes.MAX_PAIRS - 1 ? pairs + 1 : Math.max(MIN_TABLES, pairs);
    return new TileShape(words, tables, tuning);
  }

  /** More layers share the fixed cost of a probe, but the tables must fit the first-level cache. */
  static int layers(int words, int tables) {
    return words <= 4 && tables == MIN_TABLES ? MAX_LAYERS : MIN_LAYERS;
  }

  /** Returns the number of placements in a lane. */
  int layers() {
    return layers(words, tables);
  }

  /** Returns the longs in all layers, which is one entry of a table. */
  int width() {
    return words * layers();
  }
}
