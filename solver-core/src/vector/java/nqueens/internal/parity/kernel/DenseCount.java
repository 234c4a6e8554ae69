package nqueens.internal.parity.kernel;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static nqueens.internal.parity.kernel.VectorLayout.LONGS;
import static nqueens.internal.parity.kernel.VectorLayout.STEP;
import static nqueens.internal.parity.kernel.VectorLayout.WORDS;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Counts where hits are common, at a cost that does not depend on their number. Each strip of 16
 * partner row sets takes three steps.
 *
 * <ol>
 *   <li>Probe. Each row set's hits are summed for each lane, in four planes: one for each binary
 *       digit. The 16 row sets of a strip make 64 planes.
 *   <li>Transpose. That turns the planes into one long for each lane, a nibble for each row set.
 *   <li>Scatter. Each long widens to 16 shorts, which are added to the cells of its lane.
 * </ol>
 */
final class DenseCount {
  private static final int DIGITS = 4;

  /** The 16 cells of a lane are 256 bits, whatever the preferred width. */
  private static final VectorSpecies<Long> NIBBLES =
      STEP > 2 ? LongVector.SPECIES_256 : LongVector.SPECIES_128;

  private static final VectorSpecies<Short> CELLS = NIBBLES.withLanes(short.class);
  private static final long[] NIBBLE_SHIFTS = {0, 4, 8, 12};
  private static final long LOW_NIBBLES = 0x000f000f000f000fL;

  private final long[] planes;

  /** Carries out of the fourth digit: for each probe that caused any, a vector of those lanes. */
  private long[] sixteens = new long[0];

  DenseCount(Aligned arrays) {
    planes = arrays.longs(Long.SIZE * WORDS);
  }

  void count(Tile tile, PairTables tables, Survivors survivors, Cells cells) {
    int[] starts = survivors.starts();
    for (int first = 0; first < survivors.rowSets; first += Cells.STRIP) {
      int most = (starts[first + Cells.STRIP] - starts[first]) * STEP;
      if (sixteens.length < most) {
        sixteens = new long[most + most / 2];
      }
      for (int rowSet = first; rowSet < first + Cells.STRIP; rowSet++) {
        for (int word = 0; word < WORDS; word += STEP) {
          // Scattering reads nibble 4j + q into cell 4q + j.
          int nibble = (rowSet & 3) * 4 + ((rowSet >>> 2) & 3);
          int carries =
              probe(tables, survivors.codes, starts[rowSet], starts[rowSet + 1], word, nibble);
          for (int carry = 0; carry < carries; carry++) {
            cells.add(rowSet, tile, word + (carry & (STEP - 1)), sixteens[carry], 16);
          }
        }
      }
      transposeTwice(16, 0x00000000ffffffffL, 0x0000ffff0000ffffL);
      transposeTwice(4, 0x00ff00ff00ff00ffL, 0x0f0f0f0f0f0f0f0fL);
      transposeTwice(1, 0x3333333333333333L, 0x5555555555555555L);
      for (int part = 0; part < NIBBLE_SHIFTS.length; part += NIBBLES.length()) {
        scatter(tile.cellOffsets, part, cells.values, cells.of(first) + 4 * part);
      }
    }
  }

  /** Sums one row set into its planes, and returns how much of {@link #sixteens} it used. */
  private int probe(PairTables tables, long[] codes, int from, int to, int firstWord, int nibble) {
    long[] entries = tables.entries;
    int pairs = tables.pairs;
    int word = STEP == WORDS ? 0 : firstWord;
    int carries = 0;
    LongVector ones = LongVector.zero(LONGS);
    LongVector twos = ones;
    LongVector fours = ones;
    LongVector eights = ones;
    for (int probe = from; probe < to; probe++) {
      long code = codes[probe];
      int first = VectorLayout.entry(code, 0) + word;
      int second = VectorLayout.entry(code, 1) + word;
      int third = VectorLayout.entry(code, 2) + word;
      LongVector upper =
          LongVector.fromArray(LONGS, entries, first)
              .and(LongVector.fromArray(LONGS, entries, second))
              .and(LongVector.fromArray(LONGS, entries, third));
      LongVector lower =
          LongVector.fromArray(LONGS, entries, first + WORDS)
              .and(LongVector.fromArray(LONGS, entries, second + WORDS))
              .and(LongVector.fromArray(LONGS, entries, third + WORDS));
      if (pairs > 3) {
        int fourth = VectorLayout.entry(code, 3) + word;
        upper = upper.and(LongVector.fromArray(LONGS, entries, fourth));
        lower = lower.and(LongVector.fromArray(LONGS, entries, fourth + WORDS));
      }
      if (pairs > 4) {
        int fifth = VectorLayout.entry(code, 4) + word;
        int sixth = VectorLayout.entry(code, 5) + word;
        upper =
            upper
                .and(LongVector.fromArray(LONGS, entries, fifth))
                .and(LongVector.fromArray(LONGS, entries, sixth));
        lower =
            lower
                .and(LongVector.fromArray(LONGS, entries, fifth + WORDS))
                .and(LongVector.fromArray(LONGS, entries, sixth + WORDS));
      }
      LongVector either = upper.lanewise(XOR, lower);
      LongVector toTwos = upper.and(lower).or(ones.and(either));
      LongVector toFours = twos.and(toTwos);
      LongVector toEights = fours.and(toFours);
      LongVector toSixteens = eights.and(toEights);
      ones = ones.lanewise(XOR, either);
      twos = twos.lanewise(XOR, toTwos);
      fours = fours.lanewise(XOR, toFours);
      eights = eights.lanewise(XOR, toEights);
      if (!toSixteens.reinterpretAsShorts().eq((short) 0).allTrue()) {
        toSixteens.intoArray(sixteens, carries);
        carries += STEP;
      }
    }
    int plane = Aligned.START + nibble * DIGITS * WORDS + word;
    ones.intoArray(planes, plane);
    twos.intoArray(planes, plane + WORDS);
    fours.intoArray(planes, plane + 2 * WORDS);
    eights.intoArray(planes, plane + 3 * WORDS);
    return carries;
  }

  /** Two stages of {@link BitSlices#transpose}, for every word of a layer at once. */
  private void transposeTwice(int distance, long farMask, long nearMask) {
    long[] rows = planes;
    int gap = distance * WORDS;
    for (int index = 0; index < 16 * WORDS; index += STEP) {
      int at = Aligned.START + index + 3 * (index & -gap);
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

  private void scatter(int[] cellOffsets, int part, short[] cells, int at) {
    long[] lanes = planes;
    LongVector shifts = LongVector.fromArray(NIBBLES, NIBBLE_SHIFTS, part);
    ShortVector seen = ShortVector.zero(CELLS);
    for (int lane = 0; lane < Long.SIZE * WORDS; lane++) {
      int cell = at + cellOffsets[lane];
      ShortVector sums =
          LongVector.broadcast(NIBBLES, lanes[Aligned.START + lane])
              .lanewise(LSHR, shifts)
              .and(LOW_NIBBLES)
              .reinterpretAsShorts()
              .add(ShortVector.fromArray(CELLS, cells, cell));
      sums.intoArray(cells, cell);
      seen = seen.or(sums);
    }
    // A sum grows by less than 16, so it turns negative before it could wrap round.
    if (seen.lt((short) 0).anyTrue()) {
      throw Cells.overflow();
    }
  }
}
