package nqueens.parity;

import java.util.Arrays;

/** The placements of a block that avoid a tile's common diagonals, and so are worth a probe. */
final class Survivors {
  /** So many codes are copied whether they survive or not, which saves a hard branch for each. */
  private static final int BATCH = 4;

  long[] codes = new long[0];

  /** Where each row set starts. Empty ones pad the last {@link Kernel#GROUP}. */
  int[] starts = new int[0];

  int rowSets;

  /** At level k, who avoids the tile's first k + 1 diagonals. Tiles in a row share most levels. */
  private final long[][] levels = new long[2 * PairTables.MOST_QUEENS][0];

  private byte[] levelDiagonals = new byte[0];
  private int[] countsBefore = new int[0];
  private int words;

  /** Starts on the first {@code rowSets} row sets of a block. */
  void begin(ProbeBlock block, int rowSets) {
    this.rowSets = rowSets;
    words = block.starts[rowSets] / Long.SIZE + 1;
    levelDiagonals = new byte[0];
    if (countsBefore.length < words) {
      countsBefore = new int[2 * words];
      codes = new long[2 * words * Long.SIZE + BATCH];
      Arrays.setAll(levels, level -> new long[countsBefore.length]);
    }
    if (starts.length <= rowSets + Kernel.GROUP) {
      starts = new int[rowSets + Kernel.GROUP + 1];
    }
  }

  /** Finds the survivors for a tile, and tells whether there are any. */
  boolean sieve(ProbeBlock block, Tile tile, Diagonals diagonals) {
    long[] alive = block.free[Diagonals.NONE];
    boolean known = true;
    for (int level = 0; level < tile.common.length; level++) {
      known &= level < levelDiagonals.length && levelDiagonals[level] == tile.common[level];
      if (!known) {
        intersect(alive, block.free[diagonals.partnerBit(tile.common[level])], levels[level]);
      }
      alive = levels[level];
    }
    levelDiagonals = tile.common;
    gather(alive, block.codes);
    locateRowSets(alive, block.starts);
    return starts[rowSets] > 0;
  }

  private void intersect(long[] one, long[] other, long[] both) {
    for (int word = 0; word < words; word++) {
      both[word] = one[word] & other[word];
    }
  }

  private void gather(long[] alive, long[] all) {
    long[] kept = codes;
    int count = 0;
    for (int word = 0; word < words; word++) {
      long bits = alive[word];
      int first = word * Long.SIZE;
      int at = count;
      countsBefore[word] = count;
      count += Long.bitCount(bits);
      do {
        kept[at] = all[first + Long.numberOfTrailingZeros(bits)];
        bits &= bits - 1;
        kept[at + 1] = all[first + Long.numberOfTrailingZeros(bits)];
        bits &= bits - 1;
        kept[at + 2] = all[first + Long.numberOfTrailingZeros(bits)];
        bits &= bits - 1;
        kept[at + 3] = all[first + Long.numberOfTrailingZeros(bits)];
        bits &= bits - 1;
        at += BATCH;
      } while (bits != 0);
    }
  }

  private void locateRowSets(long[] alive, int[] blockStarts) {
    for (int rowSet = 0; rowSet <= rowSets; rowSet++) {
      int start = blockStarts[rowSet];
      int word = start >>> 6;
      starts[rowSet] = countsBefore[word] + Long.bitCount(alive[word] & ~(-1L << start));
    }
    Arrays.fill(starts, rowSets, rowSets + Kernel.GROUP, starts[rowSets]);
  }
}
