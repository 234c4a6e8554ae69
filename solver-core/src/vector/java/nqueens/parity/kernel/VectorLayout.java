package nqueens.parity.kernel;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * The sizes that follow from the CPU's preferred vectors. They are static and final, as the JIT
 * turns vector calls into instructions only if their species is a constant.
 */
final class VectorLayout {
  /** Lets tests run a width that the CPU lacks, which gives the right values but is very slow. */
  private static final int FORCED_BITS = Integer.getInteger("nqueens.test.vectorBits", 0);

  static final VectorSpecies<Long> LONGS =
      FORCED_BITS == 0
          ? LongVector.SPECIES_PREFERRED
          : VectorSpecies.of(long.class, VectorShape.forBitSize(FORCED_BITS));

  /** The longs in one vector. */
  static final int STEP = LONGS.length();

  /**
   * The longs in one layer of a tile. That is one vector, or two where those have only 128 bits.
   */
  static final int WORDS = Math.max(4, STEP);

  private VectorLayout() {}

  /** Throws if the JIT would have to emulate the vectors. */
  static void requireHardware() {
    if (STEP < 2 || Integer.bitCount(STEP) != 1) {
      throw new UnsupportedOperationException("vectors have " + LONGS.vectorBitSize() + " bits");
    }
  }
}
