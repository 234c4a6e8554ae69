package nqueens.parity;

/** The inner loops, for one thread. Offsets are in longs, and an entry is both layers of a tile. */
interface Kernel {
  /** So many partner row sets have their cells side by side, for each anchor row set. */
  int GROUP = 16;

  String name();

  /** Returns the number of longs in a layer of a tile. */
  int words();

  /** Writes the AND of two entries. */
  void intersect(long[] source, int one, int other, long[] target, int at);

  /** For each bit r of {@code rows}, ANDs entry r with one more, into entry r after {@code at}. */
  void intersectEach(long[] source, int rows, int other, long[] target, int at);

  /**
   * Adds to the cells the disjoint pairs of a tile's placements and a group of row sets' survivors.
   * Row set {@code first + k} with a lane goes to {@code cells[at + cellOffset + k]}.
   *
   * @throws ArithmeticException if a cell outgrows a {@code short}
   */
  void count(Tile tile, PairTables tables, Survivors survivors, int first, short[] cells, int at);

  /** Adds {@code amount} to the cell of each lane that is set in one word of a layer. */
  default void add(Tile tile, int word, long lanes, int amount, short[] cells, int at) {
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int cell = at + tile.cellOffsets[Long.numberOfTrailingZeros(rest) * words() + word];
      cells[cell] = (short) (cells[cell] + amount);
      if (cells[cell] < 0) {
        throw overflow();
      }
    }
  }

  static ArithmeticException overflow() {
    return new ArithmeticException("A cell of a colour's matrix passed " + Short.MAX_VALUE);
  }
}
