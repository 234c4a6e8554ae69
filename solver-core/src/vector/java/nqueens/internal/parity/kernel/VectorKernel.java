package nqueens.internal.parity.kernel;

import static nqueens.internal.parity.kernel.VectorLayout.LONGS;
import static nqueens.internal.parity.kernel.VectorLayout.STEP;
import static nqueens.internal.parity.kernel.VectorLayout.WIDTH;
import static nqueens.internal.parity.kernel.VectorLayout.WORDS;

import jdk.incubator.vector.LongVector;

/**
 * The kernel on the Vector API, at the CPU's preferred width. For each tile it tries a few probes,
 * and then counts with {@link SparseCount} if few of them hit, or else with {@link DenseCount}.
 *
 * <p>No method here or in those two classes takes or returns a vector, even at the price of a
 * repeated line: where the JIT does not inline such a call, it allocates every vector on the heap.
 * For the same reason they test for zero as shorts: JDK 17 on x86 does not compile a mask of two
 * longs.
 */
final class VectorKernel implements Kernel {
  /** Costs as multiples of a probe that misses in {@link SparseCount}. */
  private static final double SPARSE_HIT = 3.5;

  private static final double DENSE_PROBE = 1.05;
  private static final double DENSE_STRIP = 130;

  /** Above this share, a probe that hits at all is likely to hit many times. */
  private static final double MAX_SPARSE_HIT_SHARE = 0.6;

  private final DenseCount dense;
  private final SparseCount sparse;

  VectorKernel(Aligned arrays) {
    VectorLayout.requireHardware();
    dense = new DenseCount(arrays);
    sparse = new SparseCount(arrays);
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
  public void intersect(long[] source, int one, int other, long[] target, int at) {
    for (int word = 0; word < WIDTH; word += STEP) {
      LongVector.fromArray(LONGS, source, one + word)
          .and(LongVector.fromArray(LONGS, source, other + word))
          .intoArray(target, at + word);
    }
  }

  @Override
  public void intersectEach(long[] source, int rows, int other, long[] target, int at) {
    for (int word = 0; word < WORDS; word += STEP) {
      LongVector upper = LongVector.fromArray(LONGS, source, other + word);
      LongVector lower = LongVector.fromArray(LONGS, source, other + word + WORDS);
      for (int rest = rows; rest != 0; rest &= rest - 1) {
        int entry = Integer.numberOfTrailingZeros(rest) * WIDTH + word;
        LongVector.fromArray(LONGS, source, Aligned.START + entry)
            .and(upper)
            .intoArray(target, at + entry);
        LongVector.fromArray(LONGS, source, Aligned.START + entry + WORDS)
            .and(lower)
            .intoArray(target, at + entry + WORDS);
      }
    }
  }

  @Override
  public void count(Tile tile, PairTables tables, Survivors survivors, Cells cells) {
    double hits = sparse.hitShare(tables, survivors);
    double stripsPerProbe = Math.ceil((double) survivors.rowSets / Cells.STRIP) / survivors.size;
    if (hits < MAX_SPARSE_HIT_SHARE
        && 1 + SPARSE_HIT * hits < DENSE_PROBE + DENSE_STRIP * stripsPerProbe) {
      sparse.count(tile, tables, survivors, cells);
    } else {
      dense.count(tile, tables, survivors, cells);
    }
  }
}
