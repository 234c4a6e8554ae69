package nqueens.parity.counter;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.AND;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static nqueens.parity.counter.Aligned.START;
import static nqueens.parity.counter.VectorKernel.LONGS;
import static nqueens.parity.counter.VectorKernel.NARROW;
import static nqueens.parity.counter.VectorKernel.STEP;
import static nqueens.parity.counter.VectorKernel.WORDS;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Counts the hits of each lane of a tile for a strip of 16 partner row sets, at a cost that does
 * not depend on their number.
 *
 * <ol>
 *   <li>Add. Each row set's hits are summed for each lane, in four planes: one for each binary
 *       digit. The 16 row sets make 64 planes.
 *   <li>Transpose. That turns the planes into one long for each lane, a nibble for each row set.
 *   <li>Scatter. Each long widens to 16 shorts, which are added to the cells of its lane.
 * </ol>
 */
final class LaneCounters {
  private static final int DIGITS = 4;

  /** A counter runs over at this value. */
  static final int RANGE = 1 << DIGITS;

  /** The longs that one step adds. An array of vectors needs that many to spare. */
  static final int SPARE = 4 * STEP;

  /** The 16 cells of a lane are 256 bits. */
  private static final VectorSpecies<Short> CELLS = NARROW.withLanes(short.class);

  private static final long[] NIBBLE_SHIFTS = {0, 4, 8, 12};
  private static final long LOW_NIBBLES = 0x000f000f000f000fL;

  private final long[] planes;

  /** Whether these count the carries out of other counters, so that each is worth 16 hits. */
  private final boolean ofCarries;

  LaneCounters(Aligned arrays, boolean ofCarries) {
    this.planes = arrays.longs(Long.SIZE * WORDS);
    this.ofCarries = ofCarries;
  }

  /** Returns where the first of a row set's planes starts. */
  static int planeOf(int rowSet) {
    // Scattering reads nibble 4j + q into cell 4q + j.
    return START + ((rowSet & 3) * 4 + (rowSet >>> 2 & 3)) * DIGITS * WORDS;
  }

  /**
   * Sets a row set's counters to the sum of the vectors of an {@link Aligned} array, up to {@code
   * end}. It replaces them with a quarter as many vectors of carries, and returns where those end.
   * The OR of the carries follows there.
   */
  int set(int plane, long[] vectors, int end) {
    padWithZeros(vectors, end);
    int steps = (end - START + SPARE - STEP) / SPARE;
    sum(plane, vectors, steps);
    return START + steps * STEP;
  }

  private static void padWithZeros(long[] vectors, int end) {
    LongVector zero = LongVector.zero(LONGS);
    zero = zero.lanewise(AND, zero);
    zero.intoArray(vectors, end);
    zero.intoArray(vectors, end + STEP);
    zero.intoArray(vectors, end + 2 * STEP);
  }

  /** The digits run down from all ones, so each carries where it has just become 1. */
  private void sum(int plane, long[] vectors, int steps) {
    LongVector all = LongVector.broadcast(LONGS, -1L);
    LongVector ones = all;
    LongVector twos = all;
    LongVector fours = all;
    LongVector eights = all;
    LongVector carried = LongVector.zero(LONGS);
    for (int step = 0; step < (steps & Kernel.MAX_INDEX / SPARE); step++) {
      int at = START + step * SPARE;
      LongVector one = LongVector.fromArray(LONGS, vectors, at);
      LongVector other = LongVector.fromArray(LONGS, vectors, at + STEP);
      LongVector either = one.lanewise(XOR, other);
      ones = ones.lanewise(XOR, either);
      LongVector toTwos = one.lanewise(AND, other).lanewise(OR, ones.lanewise(AND, either));

      one = LongVector.fromArray(LONGS, vectors, at + 2 * STEP);
      other = LongVector.fromArray(LONGS, vectors, at + 3 * STEP);
      either = one.lanewise(XOR, other);
      ones = ones.lanewise(XOR, either);
      other = one.lanewise(AND, other).lanewise(OR, ones.lanewise(AND, either));

      either = toTwos.lanewise(XOR, other);
      twos = twos.lanewise(XOR, either);
      LongVector carry = toTwos.lanewise(AND, other).lanewise(OR, twos.lanewise(AND, either));
      fours = fours.lanewise(XOR, carry);
      carry = fours.lanewise(AND, carry);
      eights = eights.lanewise(XOR, carry);
      carry = eights.lanewise(AND, carry);
      carry.intoArray(vectors, START + step * STEP);
      carried = carried.lanewise(OR, carry);
    }
    ones.lanewise(XOR, all).intoArray(planes, plane);
    twos.lanewise(XOR, all).intoArray(planes, plane + WORDS);
    fours.lanewise(XOR, all).intoArray(planes, plane + 2 * WORDS);
    eights.lanewise(XOR, all).intoArray(planes, plane + 3 * WORDS);
    carried.lanewise(AND, all).intoArray(vectors, START + steps * STEP);
  }

  /** Adds the counters to the cells of the strip that starts at a row set. */
  void addTo(Cells cells, Tile tile, int rowSet) {
    transpose(planes);
    boolean ranOver = false;
    for (int part = 0; part < NIBBLE_SHIFTS.length; part += NARROW.length()) {
      ranOver |= scatter(tile.cellOffsets, part, cells.values, cells.of(rowSet) + 4 * part);
    }
    if (ranOver) {
      scatterAgain(cells, tile.cellOffsets, cells.of(rowSet));
    }
  }

  /** Takes back what was scattered, as wrapping round loses nothing, and adds it with carries. */
  private void scatterAgain(Cells cells, int[] cellOffsets, int at) {
    for (int index = 0; index < cellOffsets.length * Cells.STRIP; index++) {
      int cell = at + cellOffsets[index / Cells.STRIP] + index % Cells.STRIP;
      cells.values[cell] = (short) (cells.values[cell] - hits(index));
    }
    for (int index = 0; index < cellOffsets.length * Cells.STRIP; index++) {
      cells.add(at + cellOffsets[index / Cells.STRIP] + index % Cells.STRIP, hits(index));
    }
  }

  /** Reads a transposed counter, given its lane × 16 + its row set. */
  private int hits(int index) {
    int nibble = (index & 3) * 4 + (index >>> 2 & 3);
    int count = (int) (planes[START + index / Cells.STRIP] >>> (DIGITS * nibble)) & (RANGE - 1);
    return ofCarries ? count * RANGE : count;
  }

  static void transpose(long[] rows) {
    transposeTwice(rows, 16, 0x00000000ffffffffL, 0x0000ffff0000ffffL);
    transposeTwice(rows, 4, 0x00ff00ff00ff00ffL, 0x0f0f0f0f0f0f0f0fL);
    transposeTwice(rows, 1, 0x3333333333333333L, 0x5555555555555555L);
  }

  /** Two stages of {@link Kernel#transpose}, for every word of a layer at once. */
  private static void transposeTwice(long[] rows, int distance, long farMask, long nearMask) {
    int gap = distance * WORDS;
    for (int index = 0; index < 16 * WORDS; index += STEP) {
      int at = START + index + 3 * (index & -gap);
      LongVector a = LongVector.fromArray(LONGS, rows, at);
      LongVector b = LongVector.fromArray(LONGS, rows, at + gap);
      LongVector c = LongVector.fromArray(LONGS, rows, at + 2 * gap);
      LongVector d = LongVector.fromArray(LONGS, rows, at + 3 * gap);
      LongVector ac = a.lanewise(LSHR, 2L * distance).lanewise(XOR, c).and(farMask);
      LongVector bd = b.lanewise(LSHR, 2L * distance).lanewise(XOR, d).and(farMask);
      a = a.lanewise(XOR, ac.lanewise(LSHL, 2L * distance));
      b = b.lanewise(XOR, bd.lanewise(LSHL, 2L * distance));
      c = c.lanewise(XOR, ac);
      d = d.lanewise(XOR, bd);
      LongVector ab = a.lanewise(LSHR, distance).lanewise(XOR, b).and(nearMask);
      LongVector cd = c.lanewise(LSHR, distance).lanewise(XOR, d).and(nearMask);
      a.lanewise(XOR, ab.lanewise(LSHL, distance)).intoArray(rows, at);
      b.lanewise(XOR, ab).intoArray(rows, at + gap);
      c.lanewise(XOR, cd.lanewise(LSHL, distance)).intoArray(rows, at + 2 * gap);
      d.lanewise(XOR, cd).intoArray(rows, at + 3 * gap);
    }
  }

  /** Tells whether a cell ran over. */
  private boolean scatter(int[] cellOffsets, int part, short[] cells, int at) {
    long[] lanes = planes;
    LongVector shifts = LongVector.fromArray(NARROW, NIBBLE_SHIFTS, part);
    ShortVector seen = ShortVector.zero(CELLS);
    for (int lane = 0; lane < Long.SIZE * WORDS; lane++) {
      int cell = at + cellOffsets[lane];
      LongVector counts =
          LongVector.broadcast(NARROW, lanes[START + lane]).lanewise(LSHR, shifts).and(LOW_NIBBLES);
      ShortVector sums =
          (ofCarries ? counts.lanewise(LSHL, DIGITS) : counts)
              .reinterpretAsShorts()
              .lanewise(ADD, ShortVector.fromArray(CELLS, cells, cell));
      sums.intoArray(cells, cell);
      seen = seen.lanewise(OR, sums);
    }
    // A sum grows by less than 256, so it turns negative before it could wrap round.
    return seen.lanewise(OR, seen).lt((short) 0).anyTrue();
  }
}
