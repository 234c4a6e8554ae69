package nqueens.internal.parity.kernel;

import static nqueens.internal.parity.kernel.VectorLayout.LONGS;
import static nqueens.internal.parity.kernel.VectorLayout.STEP;
import static nqueens.internal.parity.kernel.VectorLayout.WORDS;

import jdk.incubator.vector.LongVector;

/**
 * Counts where most probes miss. It marks the probes that hit, lists their words that are not zero,
 * and adds those bit by bit. Only the last step branches on what it finds.
 */
final class SparseCount {
  private static final int BATCH = Long.SIZE;
  private static final int SAMPLES = 32;

  /** The longs that one probe writes to {@link #hits}. */
  private static final int LONGS_PER_PROBE = Tile.LAYERS * STEP;

  /** For each probe of a batch, one vector of each layer. */
  private final long[] hits;

  private final int[] hitWords = new int[BATCH * LONGS_PER_PROBE];
  private final long[] sample = new long[SAMPLES];

  SparseCount(Aligned arrays) {
    hits = arrays.longs(BATCH * LONGS_PER_PROBE);
  }

  /** Estimates how many of the probes hit. */
  double hitShare(PairTables tables, Survivors survivors) {
    int samples = Math.min(SAMPLES, survivors.size);
    int stride = survivors.size / samples;
    for (int index = 0; index < samples; index++) {
      sample[index] = survivors.codes[index * stride];
    }
    return (double) Long.bitCount(probe(tables, sample, 0, samples, 0)) / samples;
  }

  void count(Tile tile, PairTables tables, Survivors survivors, Cells cells) {
    for (int from = 0; from < survivors.size; from += BATCH) {
      int to = Math.min(survivors.size, from + BATCH);
      for (int word = 0; word < WORDS; word += STEP) {
        int kept = keepWords(probe(tables, survivors.codes, from, to, word));
        for (int next = 0; next < kept; next++) {
          int index = hitWords[next];
          int rowSet = PartnerPiece.rowSetOf(survivors.codes[from + index / LONGS_PER_PROBE]);
          cells.add(rowSet, tile, word + (index & (STEP - 1)), hits[Aligned.START + index], 1);
        }
      }
    }
  }

  /** Returns a bit for each probe of a batch that hit. */
  private long probe(PairTables tables, long[] codes, int from, int to, int firstWord) {
    long[] entries = tables.entries;
    int pairs = tables.pairs;
    int word = STEP == WORDS ? 0 : firstWord;
    long hit = 0;
    for (int probe = to - from - 1; probe >= 0; probe--) {
      long code = codes[from + probe];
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
      upper.intoArray(hits, Aligned.START + probe * LONGS_PER_PROBE);
      lower.intoArray(hits, Aligned.START + probe * LONGS_PER_PROBE + STEP);
      hit = 2 * hit + (upper.or(lower).reinterpretAsShorts().eq((short) 0).allTrue() ? 0 : 1);
    }
    return hit;
  }

  /** Lists in {@link #hitWords} the words of these probes that are not zero. Returns how many. */
  private int keepWords(long probes) {
    int count = 0;
    for (long rest = probes; rest != 0; rest &= rest - 1) {
      int first = Long.numberOfTrailingZeros(rest) * LONGS_PER_PROBE;
      for (int word = 0; word < LONGS_PER_PROBE; word++) {
        long lanes = hits[Aligned.START + first + word];
        hitWords[count] = first + word;
        count += (int) ((lanes | -lanes) >>> 63);
      }
    }
    return count;
  }
}
