package nqueens.parity.kernel;

/**
 * The inner loops, for one thread. Offsets are in longs. An entry has one bit for each placement of
 * a {@link Tile}, so it is as long as all its layers: {@code width} longs.
 */
interface Kernel {
  /** Entries from one table of lines to the next: not 256, so that they share fewer cache sets. */
  int LINE_TABLE_STRIDE = 272;

  /** Masking an index with this shows the JIT that adding a constant to it cannot overflow. */
  int MAX_INDEX = (1 << 30) - 1;

  String name();

  /** Returns the number of longs in a layer of a tile. */
  int words();

  /** Writes the AND of two entries. */
  void intersect(long[] source, int one, int other, long[] target, int at, int width);

  /**
   * For each bit r of {@code rows}, ANDs entry r of an {@link Aligned} array with one more of its
   * entries, into entry r after {@code at}.
   */
  void intersectEach(long[] source, int rows, int other, long[] target, int at, int width);

  /**
   * Transposes 64 by 64 bit matrices in an {@link Aligned} array, one for each word of a layer. Row
   * r of matrix w is at {@code r * words() + w}.
   */
  void transpose(long[] rows);

  /**
   * Adds to the cells every pair of a tile's placement and a survivor that share no diagonal.
   *
   * @throws ArithmeticException if a cell outgrows a {@code short}
   */
  void count(Tile tile, PairTables tables, Sieve sieve, Cells cells);

  /**
   * Fills four tables, one for each byte of 32 slices from {@code firstSlice} on. Entry e of a
   * table is one layer: the AND of the slices that the bits of e name. Both arrays are {@link
   * Aligned}.
   */
  void tabulateLines(long[] slices, int firstSlice, int linesPerByte, long[] tables);

  /**
   * For each placement of a range, ANDs {@code wanted} with the four entries that its lowest bytes
   * name. If that is not 0, appends it to the {@link Aligned} hits, and those bytes to the owners.
   * Returns how many it appended.
   */
  int probeLines(
      long[] tables, long[] wanted, long[] placements, int from, int to, long[] hits, int[] owners);
}
