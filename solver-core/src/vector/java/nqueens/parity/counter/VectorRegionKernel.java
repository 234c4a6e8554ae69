package nqueens.parity.counter;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.AND;
import static nqueens.parity.counter.Aligned.START;
import static nqueens.parity.counter.HitQueue.owner;
import static nqueens.parity.counter.VectorKernel.NARROW;

import jdk.incubator.vector.LongVector;
import nqueens.parity.placement.Shade;

/** Joins shades in vectors, by the rules in {@link VectorKernel}. */
final class VectorRegionKernel implements RegionKernel {
  private static final long[] OWNERS = {owner(0), owner(64), owner(128), owner(192)};

  /** The slices, each with {@link #BLOCK_WORDS} words. */
  private final long[] block;

  private int width;
  private int queens;

  VectorRegionKernel(Aligned arrays) {
    block = arrays.longs(BLOCK_WORDS << Shade.NUMBER_BITS);
  }

  @Override
  public void load(long[] slices, int from, int width, int squares, int queens) {
    this.width = width;
    this.queens = queens;
    for (int word = 0; word < BLOCK_WORDS; word += NARROW.length()) {
      for (int number = 0; number < squares; number++) {
        LongVector slice = LongVector.fromArray(NARROW, slices, from + number * width + word);
        slice.lanewise(AND, slice).intoArray(block, START + number * BLOCK_WORDS + word);
      }
    }
  }

  /** Words beyond the width are written too, and the next probe overwrites them. */
  @Override
  public void probe(long[] codes, int from, int to, int lane, HitQueue queue) {
    if (NARROW.length() == BLOCK_WORDS) {
      probe(codes, from, to, lane, queue, 0, width);
    } else {
      probe(codes, from, to, lane, queue, 0, Math.min(2, width));
      probe(codes, from, width > 2 ? to : from, lane, queue, 2, width - 2);
    }
  }

  private void probe(
      long[] codes, int from, int to, int lane, HitQueue queue, int word, int words) {
    long[] slices = block;
    int start = START + (NARROW.length() == BLOCK_WORDS ? 0 : word);
    LongVector owners =
        LongVector.fromArray(NARROW, OWNERS, word)
            .lanewise(ADD, LongVector.broadcast(NARROW, owner(lane)));
    long[] queuedWords = queue.words;
    boolean few = queens <= 4;
    int end = queue.size;
    queue.size += words * (to - from);
    for (int index = from; index < to; index++, end += words) {
      long code = codes[index];
      LongVector bits =
          LongVector.fromArray(NARROW, slices, start + slice(code, 0))
              .lanewise(AND, LongVector.fromArray(NARROW, slices, start + slice(code, 1)))
              .lanewise(AND, LongVector.fromArray(NARROW, slices, start + slice(code, 2)))
              .lanewise(AND, LongVector.fromArray(NARROW, slices, start + slice(code, 3)));
      if (few) {
        bits.intoArray(queuedWords, end);
      } else {
        bits.lanewise(AND, LongVector.fromArray(NARROW, slices, start + slice(code, 4)))
            .lanewise(AND, LongVector.fromArray(NARROW, slices, start + slice(code, 5)))
            .intoArray(queuedWords, end);
      }
      LongVector.broadcast(NARROW, code & Shade.INDEX_MASK)
          .lanewise(ADD, owners)
          .intoArray(queuedWords, HitQueue.OWNER + end);
    }
  }

  /** Returns a queen's number times the block's four words, with one shift. */
  private static int slice(long code, int queen) {
    int shift = Shade.INDEX_BITS + Shade.NUMBER_BITS * queen - 2;
    return (int) (code >>> shift) & ((BLOCK_WORDS << Shade.NUMBER_BITS) - BLOCK_WORDS);
  }
}
