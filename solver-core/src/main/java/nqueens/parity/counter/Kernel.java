package nqueens.parity.counter;

/**
 * What the inner loops of {@link PieceJoin} and {@link ShadeJoin} have in common. A kernel serves
 * one thread. Offsets are in longs.
 */
interface Kernel {
  /** Masking an index with this shows the JIT that adding a constant to it cannot overflow. */
  int MAX_INDEX = (1 << 30) - 1;

  String name();

  /** Returns the number of longs in a layer of a tile. */
  int words();

  /**
   * Transposes 64 by 64 bit matrices in an {@link Aligned} array, one for each word of a layer. Row
   * r of matrix w is at {@code r * words() + w}.
   */
  void transpose(long[] rows);
}
