package nqueens.parity.counter;

import static jdk.incubator.vector.VectorOperators.AND;
import static nqueens.parity.counter.Aligned.START;
import static nqueens.parity.counter.VectorKernel.LONGS;
import static nqueens.parity.counter.VectorKernel.STEP;
import static nqueens.parity.counter.VectorKernel.WORDS;

import jdk.incubator.vector.LongVector;

/** Probes the survivors of one row set. Each number of tables has a loop of its own. */
final class VectorProbes {
  /** For each probe and layer, a vector of the lanes that it hit. It is {@link Aligned}. */
  long[] hits;

  private final Aligned arrays;

  VectorProbes(Aligned arrays) {
    this.arrays = arrays;
    this.hits = arrays.longs(LaneCounters.SPARE);
  }

  /** Probes one vector of lanes, from a word of the tile on. Returns where the hits end. */
  int probe(PairTables tables, Sieve sieve, int rowSet, int word) {
    PartnerPiece piece = sieve.piece();
    int from = piece.firstWords[rowSet];
    int to = piece.firstWords[rowSet + 1];
    int most = (to - from) * Long.SIZE * TileShape.MAX_LAYERS * STEP + LaneCounters.SPARE;
    if (hits.length < START + most) {
      hits = arrays.longs(most + most / 2);
    }
    if (tables.pairs == TileShape.MIN_TABLES) {
      return probeThree(tables.entries, piece.keys, sieve.survivors(), from, to, word);
    }
    if (tables.width == TileShape.MAX_LAYERS * WORDS) {
      return probeFourDeep(tables.entries, piece.keys, sieve.survivors(), from, to, word);
    }
    int end = probeFour(tables.entries, piece.keys, sieve.survivors(), from, to, word);
    if (tables.pairs > Keys.PER_LONG) {
      probeTwoMore(tables.entries, piece.moreKeys, sieve.survivors(), from, to, word);
    }
    return end;
  }

  private int probeThree(long[] entries, long[] keys, long[] alive, int from, int to, int word) {
    long[] out = hits;
    int start = START + (STEP == WORDS ? 0 : word);
    int end = START;
    for (int at = from; at < to; at++) {
      for (long rest = alive[at]; rest != 0; rest &= rest - 1) {
        long three = keys[at * Long.SIZE + Long.numberOfTrailingZeros(rest)];
        int first = start + Keys.key(three, 0);
        int second = start + Keys.key(three, 1);
        int third = start + Keys.key(three, 2);
        int target = end & Kernel.MAX_INDEX;
        for (int layer = 0; layer < TileShape.MAX_LAYERS; layer++) {
          LongVector.fromArray(LONGS, entries, first + layer * WORDS)
              .lanewise(AND, LongVector.fromArray(LONGS, entries, second + layer * WORDS))
              .lanewise(AND, LongVector.fromArray(LONGS, entries, third + layer * WORDS))
              .intoArray(out, target + layer * STEP);
        }
        end += TileShape.MAX_LAYERS * STEP;
      }
    }
    return end;
  }

  private int probeFourDeep(long[] entries, long[] keys, long[] alive, int from, int to, int word) {
    long[] out = hits;
    int start = START + (STEP == WORDS ? 0 : word);
    int end = START;
    for (int at = from; at < to; at++) {
      for (long rest = alive[at]; rest != 0; rest &= rest - 1) {
        long four = keys[at * Long.SIZE + Long.numberOfTrailingZeros(rest)];
        int first = start + Keys.key(four, 0);
        int second = start + Keys.key(four, 1);
        int third = start + Keys.key(four, 2);
        int fourth = start + Keys.key(four, 3);
        int target = end & Kernel.MAX_INDEX;
        for (int layer = 0; layer < TileShape.MAX_LAYERS; layer++) {
          LongVector.fromArray(LONGS, entries, first + layer * WORDS)
              .lanewise(AND, LongVector.fromArray(LONGS, entries, second + layer * WORDS))
              .lanewise(AND, LongVector.fromArray(LONGS, entries, third + layer * WORDS))
              .lanewise(AND, LongVector.fromArray(LONGS, entries, fourth + layer * WORDS))
              .intoArray(out, target + layer * STEP);
        }
        end += TileShape.MAX_LAYERS * STEP;
      }
    }
    return end;
  }

  private int probeFour(long[] entries, long[] keys, long[] alive, int from, int to, int word) {
    long[] out = hits;
    int start = START + (STEP == WORDS ? 0 : word);
    int end = START;
    for (int at = from; at < to; at++) {
      for (long rest = alive[at]; rest != 0; rest &= rest - 1) {
        long four = keys[at * Long.SIZE + Long.numberOfTrailingZeros(rest)];
        int first = start + Keys.key(four, 0);
        int second = start + Keys.key(four, 1);
        int third = start + Keys.key(four, 2);
        int fourth = start + Keys.key(four, 3);
        int target = end & Kernel.MAX_INDEX;
        LongVector.fromArray(LONGS, entries, first)
            .lanewise(AND, LongVector.fromArray(LONGS, entries, second))
            .lanewise(AND, LongVector.fromArray(LONGS, entries, third))
            .lanewise(AND, LongVector.fromArray(LONGS, entries, fourth))
            .intoArray(out, target);
        LongVector.fromArray(LONGS, entries, first + WORDS)
            .lanewise(AND, LongVector.fromArray(LONGS, entries, second + WORDS))
            .lanewise(AND, LongVector.fromArray(LONGS, entries, third + WORDS))
            .lanewise(AND, LongVector.fromArray(LONGS, entries, fourth + WORDS))
            .intoArray(out, target + STEP);
        end += TileShape.MIN_LAYERS * STEP;
      }
    }
    return end;
  }

  /** Narrows the hits of {@link #probeFour} by the fifth and the sixth table. */
  private void probeTwoMore(long[] entries, long[] keys, long[] alive, int from, int to, int word) {
    long[] out = hits;
    int target = START;
    for (int at = from; at < to; at++) {
      for (long rest = alive[at]; rest != 0; rest &= rest - 1) {
        long two = keys[at * Long.SIZE + Long.numberOfTrailingZeros(rest)];
        int fifth = START + word + Keys.key(two, 0);
        int sixth = START + word + Keys.key(two, 1);
        for (int layer = 0; layer < TileShape.MIN_LAYERS; layer++, target += STEP) {
          LongVector.fromArray(LONGS, out, target)
              .lanewise(AND, LongVector.fromArray(LONGS, entries, fifth + layer * WORDS))
              .lanewise(AND, LongVector.fromArray(LONGS, entries, sixth + layer * WORDS))
              .intoArray(out, target);
        }
      }
    }
  }
}
