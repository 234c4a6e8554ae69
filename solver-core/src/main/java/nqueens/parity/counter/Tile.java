package nqueens.parity.counter;

import nqueens.parity.placement.Diagonals;

/**
 * Anchor placements, bit-sliced so that one vector operation tests hundreds of them.
 *
 * <p>A tile has two or four layers of {@code words} longs. Each bit position is a lane, and the
 * placements in a lane have the same row set, so their hits can share a counter.
 */
final class Tile {
  final int words;

  /** The diagonals that every placement here takes, in the order that the tiler chose them. */
  final byte[] common;

  final long commonMask;

  /**
   * For each diagonal, all layers: a bit is set where the placement leaves it free. A place with no
   * placement leaves none free, not even {@link Diagonals#NONE}.
   */
  final long[] free;

  /** Where each lane's cells start, for bit b of word w at {@code b * words + w}. */
  final int[] cellOffsets;

  final int maxCellOffset;

  Tile(byte[] common, long commonMask, long[] free, int[] cellOffsets) {
    this.words = cellOffsets.length / Long.SIZE;
    this.common = common;
    this.commonMask = commonMask;
    this.free = free;
    this.cellOffsets = cellOffsets;
    int max = 0;
    for (int offset : cellOffsets) {
      max = Math.max(max, offset);
    }
    this.maxCellOffset = max;
  }

  long bytes() {
    return (long) Long.BYTES * free.length + (long) Integer.BYTES * cellOffsets.length + 100;
  }
}
