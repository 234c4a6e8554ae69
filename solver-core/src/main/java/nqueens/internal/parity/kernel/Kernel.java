package nqueens.internal.parity.kernel;

/**
 * The inner loops, for one thread. Offsets are in longs. An entry has one bit for each placement of
 * a {@link Tile}, so it is as long as both layers.
 */
interface Kernel {
  String name();

  /** Returns the number of longs in a layer of a tile. */
  int words();

  /** Writes the AND of two entries. */
  void intersect(long[] source, int one, int other, long[] target, int at);

  /**
   * For each bit r of {@code rows}, ANDs entry r of an {@link Aligned} array with one more of its
   * entries, into entry r after {@code at}.
   */
  void intersectEach(long[] source, int rows, int other, long[] target, int at);

  /**
   * Adds to the cells every pair of a tile's placement and a survivor that share no diagonal.
   *
   * @throws ArithmeticException if a cell outgrows a {@code short}
   */
  void count(Tile tile, PairTables tables, Survivors survivors, Cells cells);
}
