package nqueens.parity.counter;

/**
 * How often each cell has run over its 15 bits. That happens from N = 30, and there in few
 * matrices, so this takes no memory until then.
 */
final class Carries {
  /** What a carry is worth. */
  static final int UNIT = Short.MAX_VALUE + 1;

  private static final byte[] NONE = {};

  private byte[] counts = NONE;

  boolean isEmpty() {
    return counts.length == 0;
  }

  int of(int cell) {
    return isEmpty() ? 0 : counts[cell];
  }

  /** Adds to one of so many cells. */
  void add(int cell, int cells, int carries) {
    counts = isEmpty() ? new byte[cells] : counts;
    if (counts[cell] + carries > Byte.MAX_VALUE) {
      throw overflow();
    }
    counts[cell] = (byte) (counts[cell] + carries);
  }

  void clear() {
    counts = NONE;
  }

  static ArithmeticException overflow() {
    return new ArithmeticException("A cell of a colour's matrix is too large");
  }
}
