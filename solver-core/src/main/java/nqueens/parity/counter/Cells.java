package nqueens.parity.counter;

import java.util.Objects;

/**
 * The stored cells of one anchor piece against one partner piece. For each anchor row set, the
 * cells of a strip of partner row sets lie side by side, so one vector addition reaches them all.
 */
final class Cells {
  /** A strip is this many consecutive partner row sets. */
  static final int STRIP = 16;

  final short[] values;
  private final Carries carries;
  private final int start;
  private final int stripStride;

  /** The cells begin at {@code start}, and each strip {@code stripStride} after the one before. */
  Cells(short[] values, Carries carries, int start, int stripStride) {
    this.values = values;
    this.carries = carries;
    this.start = start;
    this.stripStride = stripStride;
  }

  /** Returns where a partner row set's cells are, before adding a {@link Tile#cellOffsets}. */
  int of(int rowSet) {
    return start + (rowSet >>> 4) * stripStride + (rowSet & (STRIP - 1));
  }

  /** Throws unless all of a tile's cells are in the array, as the vector kernel checks no index. */
  void checkRange(Tile tile, int rowSets) {
    int end = of((rowSets - 1) & -STRIP) + tile.maxCellOffset + STRIP;
    Objects.checkFromToIndex(start, end, values.length);
  }

  /** Adds {@code amount} for each lane that is set in one word of a layer. */
  void add(int rowSet, Tile tile, int word, long lanes, int amount) {
    int first = of(rowSet);
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      add(first + tile.cellOffsets[Long.numberOfTrailingZeros(rest) * tile.words + word], amount);
    }
  }

  void add(int cell, int amount) {
    int sum = values[cell] + amount;
    if (sum >= Carries.UNIT) {
      carries.add(cell, values.length, sum / Carries.UNIT);
    }
    values[cell] = (short) (sum & Short.MAX_VALUE);
  }
}
