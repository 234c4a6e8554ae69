package nqueens.parity.counter;

/**
 * The inner loops of a {@link PieceJoin}. An entry has one bit for each placement of a {@link
 * Tile}, so it is as long as all its layers: {@code width} longs.
 */
interface PieceKernel extends Kernel {
  /** Writes the AND of two entries. */
  void intersect(long[] source, int one, int other, long[] target, int at, int width);

  /**
   * For each bit r of {@code rows}, ANDs entry r of an {@link Aligned} array with one more of its
   * entries, into entry r after {@code at}.
   */
  void intersectEach(long[] source, int rows, int other, long[] target, int at, int width);

  /**
   * Adds to the cells every pair of a tile's placement and a survivor that share no diagonal.
   *
   * @throws ArithmeticException if a cell outgrows a {@code short}
   */
  void count(Tile tile, PairTables tables, Sieve sieve, Cells cells);
}
