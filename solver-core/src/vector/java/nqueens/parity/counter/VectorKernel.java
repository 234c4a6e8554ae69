package nqueens.parity.counter;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the Vector API, at the CPU's preferred width.
 *
 * <p>The JIT keeps vectors in registers only if the code helps it. Else it allocates each one, and
 * the kernel is some five times slower. So these classes follow four rules:
 *
 * <ul>
 *   <li>No method takes or returns a vector, even at the price of a repeated line.
 *   <li>No vector changes within nested loops.
 *   <li>A method has at most 25 lanewise operations. Each one inlines JDK code whose past type
 *       mispredictions add up, and at 100 the JIT stops trusting any type.
 *   <li>Only a result of {@code lanewise}, whose type the JIT knows, is stored or given to a
 *       shorthand such as {@code and}. Those share one type profile among all their callers.
 * </ul>
 *
 * <p>They test for zero as shorts, because JDK 17 on x86 does not compile a mask of two longs.
 */
abstract class VectorKernel implements Kernel {
  /** Lets tests run a width that the CPU lacks, which gives the right values but is very slow. */
  private static final int FORCED_BITS = Integer.getInteger("nqueens.test.vectorBits", 0);

  /** A constant, as the JIT turns vector calls into instructions only if their species is one. */
  static final VectorSpecies<Long> LONGS =
      FORCED_BITS == 0
          ? LongVector.SPECIES_PREFERRED
          : VectorSpecies.of(long.class, VectorShape.forBitSize(FORCED_BITS));

  /** The longs in one vector. */
  static final int STEP = LONGS.length();

  /** For data that has only 256 bits, whatever the preferred width. */
  static final VectorSpecies<Long> NARROW =
      STEP > 2 ? LongVector.SPECIES_256 : LongVector.SPECIES_128;

  /**
   * The longs in one layer of a tile. That is one vector, or two where those have only 128 bits.
   */
  static final int WORDS = Math.max(4, STEP);

  /** Throws if the JIT would have to emulate the vectors. */
  VectorKernel() {
    if (STEP < 2 || Integer.bitCount(STEP) != 1) {
      throw new UnsupportedOperationException("vectors have " + LONGS.vectorBitSize() + " bits");
    }
  }

  @Override
  public String name() {
    return "vector-" + LONGS.vectorBitSize();
  }

  @Override
  public int words() {
    return WORDS;
  }

  @Override
  public void transpose(long[] rows) {
    LaneCounters.transpose(rows);
  }
}
