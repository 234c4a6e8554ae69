package nqueens.parity;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernel on the Vector API, at the CPU's preferred width. It counts a group in three steps.
 *
 * <ol>
 *   <li>Probe. Each row set's hits are summed for each lane, in four planes: one for each binary
 *       digit. The 16 row sets of a group make 64 planes.
 *   <li>Transpose. That turns the planes into one long for each lane, a nibble for each row set.
 *   <li>Scatter. Each long widens to 16 shorts, which are added to the cells of its lane.
 * </ol>
 *
 * <p>No method takes or returns a vector: where the JIT does not inline such a call, it allocates
 * every vector on the heap.
 */
final class VectorKernel implements Kernel {
  private static final VectorSpecies<Long> LONGS = LongVector.SPECIES_PREFERRED;
  private static final int STEP = LONGS.length();
  private static final int WORDS = Math.max(4, STEP);
  private static final int WIDTH = Tile.LAYERS * WORDS;
  private static final int TABLE = PairTables.STRIDE * WIDTH;
  private static final int ENTRY_SHIFT = Integer.numberOfTrailingZeros(WIDTH);
  private static final int ENTRY_MASK = 0xff * WIDTH;
  private static final int PLANES = 4;

  /** The 16 cells of a lane are 256 bits, whatever the preferred width. */
  private static final VectorSpecies<Long> NIBBLES =
      STEP > 2 ? LongVector.SPECIES_256 : LongVector.SPECIES_128;

  private static final VectorSpecies<Short> CELLS = NIBBLES.withLanes(short.class);
  private static final long[] NIBBLE_SHIFTS = {0, 4, 8, 12};
  private static final long LOW_NIBBLES = 0x000f000f000f000fL;

  private final long[] planes = Aligned.longs(Long.SIZE * WORDS);
  private long[] sixteens = new long[STEP];

  VectorKernel() {
    if (STEP < 2 || Integer.bitCount(STEP) != 1) {
      throw new UnsupportedOperationException("its vectors have " + LONGS.vectorBitSize() + " bits");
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
        LongVector.fromArray(LONGS, source, entry).and(upper).intoArray(target, at + entry);
        LongVector.fromArray(LONGS, source, entry + WORDS)
            .and(lower)
            .intoArray(target, at + entry + WORDS);
      }
    }
  }

  @Override
  public void count(
      Tile tile, PairTables tables, Survivors survivors, int first, short[] cells, int at) {
    int[] starts = survivors.starts;
    int most = (starts[first + GROUP] - starts[first]) * STEP;
    if (sixteens.length < most) {
      sixteens = new long[2 * most];
    }
    for (int member = 0; member < GROUP; member++) {
      for (int word = 0; word < WORDS; word += STEP) {
        int plane = Aligned.START + ((member & 3) * 4 + (member >> 2)) * PLANES * WORDS + word;
        int carries = probe(tables, survivors.codes, starts[first + member], starts[first + member + 1], word, plane);
        for (int carry = 0; carry < carries; carry++) {
          add(tile, word + carry % STEP, sixteens[carry], 16, cells, at + member);
        }
      }
    }
    long mask = 0xffffffffL;
    for (int distance = 32; distance > 0; distance >>= 1) {
      swapBlocks(distance, mask);
      mask ^= mask << (distance >> 1);
    }
    for (int part = 0; part < NIBBLE_SHIFTS.length; part += NIBBLES.length()) {
      scatter(tile.cellOffsets, part, cells, at + 4 * part);
    }
  }

  private int probe(PairTables tables, long[] codes, int from, int to, int word, int plane) {
    long[] entries = tables.entries;
    long[] carried = sixteens;
    int carries = 0;
    int pairs = tables.pairs;
    int base = Aligned.START + (STEP == WORDS ? 0 : word);
    LongVector ones = LongVector.zero(LONGS);
    LongVector twos = ones;
    LongVector fours = ones;
    LongVector eights = ones;
    for (int probe = from; probe < to; probe++) {
      long code = codes[probe];
      int a = base + ((int) (code << ENTRY_SHIFT) & ENTRY_MASK);
      int b = base + TABLE + ((int) (code >>> (8 - ENTRY_SHIFT)) & ENTRY_MASK);
      int c = base + 2 * TABLE + ((int) (code >>> (16 - ENTRY_SHIFT)) & ENTRY_MASK);
      LongVector upper =
          LongVector.fromArray(LONGS, entries, a)
              .and(LongVector.fromArray(LONGS, entries, b))
              .and(LongVector.fromArray(LONGS, entries, c));
      LongVector lower =
          LongVector.fromArray(LONGS, entries, a + WORDS)
              .and(LongVector.fromArray(LONGS, entries, b + WORDS))
              .and(LongVector.fromArray(LONGS, entries, c + WORDS));
      if (pairs > 3) {
        int d = base + 3 * TABLE + ((int) (code >>> (24 - ENTRY_SHIFT)) & ENTRY_MASK);
        upper = upper.and(LongVector.fromArray(LONGS, entries, d));
        lower = lower.and(LongVector.fromArray(LONGS, entries, d + WORDS));
      }
      if (pairs > 4) {
        int e = base + 4 * TABLE + ((int) (code >>> (32 - ENTRY_SHIFT)) & ENTRY_MASK);
        upper = upper.and(LongVector.fromArray(LONGS, entries, e));
        lower = lower.and(LongVector.fromArray(LONGS, entries, e + WORDS));
      }
      if (pairs > 5) {
        int e = base + 5 * TABLE + ((int) (code >>> (40 - ENTRY_SHIFT)) & ENTRY_MASK);
        upper = upper.and(LongVector.fromArray(LONGS, entries, e));
        lower = lower.and(LongVector.fromArray(LONGS, entries, e + WORDS));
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
      if (!toSixteens.eq(0).allTrue()) {
        toSixteens.intoArray(carried, carries);
        carries += STEP;
      }
    }
    // Scattering reads nibble 4j + q into cell 4q + j.
    ones.intoArray(planes, plane);
    twos.intoArray(planes, plane + WORDS);
    fours.intoArray(planes, plane + 2 * WORDS);
    eights.intoArray(planes, plane + 3 * WORDS);
    return carries;
  }

  /** One stage of {@link BitSlices#transpose}, for every word of a layer at once. */
  private void swapBlocks(int distance, long mask) {
    long[] rows = planes;
    int gap = distance * WORDS;
    for (int index = 0; index < 32 * WORDS; index += STEP) {
      int at = Aligned.START + index + (index & -gap);
      LongVector upper = LongVector.fromArray(LONGS, rows, at);
      LongVector lower = LongVector.fromArray(LONGS, rows, at + gap);
      LongVector swapped = upper.lanewise(LSHR, distance).lanewise(XOR, lower).and(mask);
      upper.lanewise(XOR, swapped.lanewise(LSHL, distance)).intoArray(rows, at);
      lower.lanewise(XOR, swapped).intoArray(rows, at + gap);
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
    if (seen.lt((short) 0).anyTrue()) {
      throw Kernel.overflow();
    }
  }
}
