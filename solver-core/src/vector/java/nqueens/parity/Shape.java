package nqueens.parity;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The sizes that follow from the CPU's preferred vectors. They are static and final, as the JIT
 * turns vector calls into instructions only if their species is a constant.
 */
final class Shape {
  static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;
  static final int STEP = LONGS.length();

  /** A layer is one vector, or two where those have only 128 bits. */
  static final int WORDS = Math.max(4, STEP);

  static final int WIDTH = Tile.LAYERS * WORDS;

  private static final int ENTRY_SHIFT = Integer.numberOfTrailingZeros(WIDTH);

  private Shape() {}

  /** Returns where a code's entry for one pair of columns starts in {@link PairTables#entries}. */
  static int entry(long code, int pair) {
    int offset = (int) Long.rotateRight(code, Byte.SIZE * pair - ENTRY_SHIFT) & (0xff * WIDTH);
    return offset + (Aligned.START + pair * PairTables.STRIDE * WIDTH);
  }
}
