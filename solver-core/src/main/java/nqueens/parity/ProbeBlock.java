package nqueens.parity;

import java.util.Arrays;

/** The partner placements of consecutive row sets, ready to be sieved and probed. */
final class ProbeBlock implements Piece {
  /** Each placement's code, with its row set above. More follow, as sieving reads past the end. */
  final long[] codes;

  /** Where each row set starts, and where the last one ends. */
  final int[] starts;

  /** For each diagonal, a bit for each placement that leaves it free. */
  final long[][] free = new long[Long.SIZE][];

  private final long bytes;

  ProbeBlock(Placements placements, int[] starts) {
    int words = placements.size / Long.SIZE + 1;
    this.starts = starts;
    this.codes = new long[words * Long.SIZE + 1];
    for (int rowSet = 0; rowSet + 1 < starts.length; rowSet++) {
      for (int index = starts[rowSet]; index < starts[rowSet + 1]; index++) {
        codes[index] = placements.codes[index] | (long) rowSet << PairTables.CODE_BITS;
      }
    }

    long used = 0;
    for (int index = 0; index < placements.size; index++) {
      used |= placements.diagonals[index];
    }
    Arrays.fill(free, new long[words]);
    for (long rest = used; rest != 0; rest &= rest - 1) {
      free[Long.numberOfTrailingZeros(rest)] = new long[words];
    }
    slice(placements, used | 1L << Diagonals.NONE);
    bytes = (long) Long.BYTES * (codes.length + (Long.bitCount(used) + 1L) * words) + 2000;
  }

  static int rowSetOf(long code) {
    return (int) (code >>> PairTables.CODE_BITS);
  }

  private void slice(Placements placements, long wanted) {
    long[] square = new long[Long.SIZE];
    for (int word = 0; word * Long.SIZE < placements.size; word++) {
      for (int bit = 0; bit < Long.SIZE; bit++) {
        int index = word * Long.SIZE + bit;
        square[bit] = index < placements.size ? ~placements.diagonals[index] : 0;
      }
      BitSlices.transpose(square);
      for (long rest = wanted; rest != 0; rest &= rest - 1) {
        int diagonal = Long.numberOfTrailingZeros(rest);
        free[diagonal][word] = square[diagonal];
      }
    }
  }

  @Override
  public int rowSets() {
    return starts.length - 1;
  }

  @Override
  public long bytes() {
    return bytes;
  }
}
