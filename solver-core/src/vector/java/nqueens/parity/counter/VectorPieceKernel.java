package nqueens.parity.counter;

import static jdk.incubator.vector.VectorOperators.AND;

import jdk.incubator.vector.LongVector;

/** Probes tiles and counts their hits in vectors, by the rules in {@link VectorKernel}. */
final class VectorPieceKernel extends VectorKernel implements PieceKernel {
  /** If more of a strip's words carry, it is cheaper to sum the carries than to add each. */
  private static final int MAX_FEW_CARRYING = 8 * WORDS;

  private final VectorProbes probes;
  private final LaneCounters ones;
  private final LaneCounters sixteens;

  /** Whether the last strip had many carries, so that the next one probably has too. */
  private boolean manyCarries;

  VectorPieceKernel(Aligned arrays) {
    probes = new VectorProbes(arrays);
    ones = new LaneCounters(arrays, false);
    sixteens = new LaneCounters(arrays, true);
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
      boolean carries = !isZero(vectors, end);
      for (int at = end; carries && at < end + STEP; at++) {
        carrying += BitSlices.any(vectors[at]);
      }
      if (manyCarries) {
        end = sixteens.set(plane, vectors, end);
      }
      if (carries) {
        addCarries(end, rowSet, word, tile, cells);
      }
    }
    return carrying;
  }

  private static boolean isZero(long[] vectors, int at) {
    LongVector vector = LongVector.fromArray(LONGS, vectors, at);
    return vector.lanewise(AND, vector).reinterpretAsShorts().eq((short) 0).allTrue();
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
}
