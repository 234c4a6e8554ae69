package nqueens.parity.kernel;

import static jdk.incubator.vector.VectorOperators.AND;
import static jdk.incubator.vector.VectorOperators.OR;
import static nqueens.parity.kernel.VectorLayout.LONGS;
import static nqueens.parity.kernel.VectorLayout.STEP;
import static nqueens.parity.kernel.VectorLayout.WORDS;

import java.util.Arrays;
import jdk.incubator.vector.LongVector;

/**
 * The kernel on the Vector API, at the CPU's preferred width.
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
final class VectorKernel implements Kernel {
  /** If more of a strip's words carry, it is cheaper to sum the carries than to add each. */
  private static final int MAX_FEW_CARRYING = 8 * WORDS;

  private final VectorProbes probes;
  private final LaneCounters ones;
  private final LaneCounters sixteens;

  /** Whether the last strip had many carries, so that the next one probably has too. */
  private boolean manyCarries;

  VectorKernel(Aligned arrays) {
    VectorLayout.requireHardware();
    probes = new VectorProbes(arrays);
    ones = new LaneCounters(arrays, false);
    sixteens = new LaneCounters(arrays, true);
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
  public void intersect(long[] source, int one, int other, long[] target, int at, int width) {
    for (int word = 0; word < width; word += STEP) {
      LongVector.fromArray(LONGS, source, one + word)
          .lanewise(AND, LongVector.fromArray(LONGS, source, other + word))
          .intoArray(target, at + word);
    }
  }

  @Override
  public void intersectEach(long[] source, int rows, int other, long[] target, int at, int width) {
    for (int word = 0; word < width; word += 2 * STEP) {
      LongVector one = LongVector.fromArray(LONGS, source, other + word);
      LongVector next = LongVector.fromArray(LONGS, source, other + word + STEP);
      for (int rest = rows; rest != 0; rest &= rest - 1) {
        int entry = Integer.numberOfTrailingZeros(rest) * width + word;
        int from = (Aligned.START + entry) & MAX_INDEX;
        int to = (at + entry) & MAX_INDEX;
        LongVector.fromArray(LONGS, source, from).lanewise(AND, one).intoArray(target, to);
        LongVector.fromArray(LONGS, source, from + STEP)
            .lanewise(AND, next)
            .intoArray(target, to + STEP);
      }
    }
  }

  @Override
  public void transpose(long[] rows) {
    LaneCounters.transpose(rows);
  }

  @Override
  public void count(Tile tile, PairTables tables, Sieve sieve, Cells cells) {
    for (int strip = 0; strip < sieve.rowSets(); strip += Cells.STRIP) {
      int carrying = 0;
      for (int rowSet = strip; rowSet < strip + Cells.STRIP; rowSet++) {
        carrying += count(tile, tables, sieve, rowSet, cells);
      }
      ones.addTo(cells, tile, strip);
      if (manyCarries) {
        sixteens.addTo(cells, tile, strip);
      }
      manyCarries = carrying > MAX_FEW_CARRYING;
    }
  }

  /**
   * Sets the counters of a row set, which may be one of the empty ones that pad the last strip.
   * Returns in how many words of lanes any ran over.
   */
  private int count(Tile tile, PairTables tables, Sieve sieve, int rowSet, Cells cells) {
    int carrying = 0;
    for (int word = 0; word < WORDS; word += STEP) {
      int plane = LaneCounters.planeOf(rowSet) + word;
      int end =
          rowSet < sieve.rowSets() ? probes.probe(tables, sieve, rowSet, word) : Aligned.START;
      long[] vectors = probes.hits;
      end = ones.set(plane, vectors, end);
      for (int at = end; at < end + STEP; at++) {
        carrying += BitSlices.any(vectors[at]);
      }
      if (manyCarries) {
        end = sixteens.set(plane, vectors, end);
      }
      if (carrying > 0) {
        addCarries(end, rowSet, word, tile, cells);
      }
    }
    return carrying;
  }

  /** Adds to the cells, one by one, the carries that no counter holds. */
  private void addCarries(int end, int rowSet, int word, Tile tile, Cells cells) {
    long[] carries = probes.hits;
    int amount = manyCarries ? LaneCounters.RANGE * LaneCounters.RANGE : LaneCounters.RANGE;
    for (int column = 0; column < STEP; column++) {
      for (int at = Aligned.START; at < end && carries[end + column] != 0; at += STEP) {
        cells.add(rowSet, tile, word + column, carries[at + column], amount);
      }
    }
  }

  @Override
  public void tabulateLines(long[] slices, int firstSlice, int linesPerByte, long[] tables) {
    for (int table = 0; table < Integer.BYTES; table++) {
      int first = Aligned.START + table * LINE_TABLE_STRIDE * WORDS;
      Arrays.fill(tables, first, first + WORDS, -1L);
      for (int line = 0; line < linesPerByte; line++) {
        int slice = Aligned.START + (firstSlice + table * Byte.SIZE + line) * WORDS;
        doubleTable(tables, first, WORDS << line, slices, slice);
      }
    }
  }

  /** Follows the first {@code length} longs of a table with their ANDs with one slice. */
  private static void doubleTable(long[] tables, int first, int length, long[] slices, int slice) {
    for (int at = 0; at < length; at += STEP) {
      LongVector.fromArray(LONGS, tables, first + at)
          .lanewise(
              AND, LongVector.fromArray(LONGS, slices, slice + (STEP == WORDS ? 0 : at % WORDS)))
          .intoArray(tables, first + length + at);
    }
  }

  @Override
  public int probeLines(
      long[] tables,
      long[] wanted,
      long[] placements,
      int from,
      int to,
      long[] hits,
      int[] owners) {
    int kept = 0;
    for (int index = from; index < to; index++) {
      int lines = (int) placements[index];
      int first = Aligned.START + (lines & 0xff) * WORDS;
      int second = Aligned.START + (LINE_TABLE_STRIDE + (lines >>> 8 & 0xff)) * WORDS;
      int third = Aligned.START + (2 * LINE_TABLE_STRIDE + (lines >>> 16 & 0xff)) * WORDS;
      int fourth = Aligned.START + (3 * LINE_TABLE_STRIDE + (lines >>> 24)) * WORDS;
      int at = Aligned.START + (kept & 0xffff) * WORDS;
      LongVector bits =
          LongVector.fromArray(LONGS, wanted, 0)
              .lanewise(AND, LongVector.fromArray(LONGS, tables, first))
              .lanewise(AND, LongVector.fromArray(LONGS, tables, second))
              .lanewise(AND, LongVector.fromArray(LONGS, tables, third))
              .lanewise(AND, LongVector.fromArray(LONGS, tables, fourth));
      bits.intoArray(hits, at);
      if (STEP < WORDS) {
        LongVector rest =
            LongVector.fromArray(LONGS, wanted, STEP)
                .lanewise(AND, LongVector.fromArray(LONGS, tables, first + STEP))
                .lanewise(AND, LongVector.fromArray(LONGS, tables, second + STEP))
                .lanewise(AND, LongVector.fromArray(LONGS, tables, third + STEP))
                .lanewise(AND, LongVector.fromArray(LONGS, tables, fourth + STEP));
        rest.intoArray(hits, at + STEP);
        bits = bits.lanewise(OR, rest);
      }
      owners[kept] = lines;
      kept += bits.reinterpretAsShorts().eq((short) 0).allTrue() ? 0 : 1;
    }
    return kept;
  }
}
