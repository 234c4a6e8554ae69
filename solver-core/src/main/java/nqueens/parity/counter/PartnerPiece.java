package nqueens.parity.counter;

import java.util.Arrays;
import nqueens.parity.placement.Diagonals;
import nqueens.parity.placement.PlacementList;

/**
 * The partner placements of consecutive row sets, ready to be sieved and probed.
 *
 * <p>Each placement has a place, which is a bit of a word. Each row set starts a new word, and the
 * spare places hold {@link Keys#NOBODY}.
 */
final class PartnerPiece implements PieceCache.Piece {
  /** The {@link Keys} of each place for the first four tables. */
  long[] keys = new long[0];

  /** The keys for the other tables, if the class needs them. */
  long[] moreKeys = keys;

  /** The first word of each row set, and the one after the last. */
  int[] firstWords = {0};

  /** For each diagonal, a bit for each placement that leaves it free. */
  private final long[][] free = new long[Long.SIZE][0];

  private Keys format = Keys.NONE;
  private long sliced;
  private int rowSets;

  /** Makes an empty piece, to be filled again and again by {@link #copySurvivors}. */
  PartnerPiece() {}

  /**
   * Copies the placements of {@code rowSets} row sets, given where each starts and the last ends.
   */
  PartnerPiece(PlacementList placements, int[] starts, int rowSets, Keys format, Slicer slicer) {
    begin(rowSets, starts[rowSets], format, 1);
    for (int rowSet = 0; rowSet < rowSets; rowSet++) {
      int first = firstWords[rowSet] * Long.SIZE;
      int count = starts[rowSet + 1] - starts[rowSet];
      format.write(placements.codes, starts[rowSet], count, 0, keys, first);
      if (format.needsMore) {
        format.write(placements.codes, starts[rowSet], count, Keys.PER_LONG, moreKeys, first);
      }
      endRowSet(rowSet, first + count);
    }
    slice(-1, slicer);
  }

  /** Becomes a copy of a sieve's survivors, which can be sieved on the given diagonals only. */
  void copySurvivors(Sieve sieve, long diagonals, Slicer slicer) {
    PartnerPiece source = sieve.piece();
    begin(sieve.rowSets(), sieve.countSurvivors(), source.format, 2);
    for (int rowSet = 0; rowSet < rowSets; rowSet++) {
      int first = firstWords[rowSet] * Long.SIZE;
      if (format.needsMore) {
        sieve.gather(source.moreKeys, rowSet, moreKeys, first);
      }
      endRowSet(rowSet, sieve.gather(source.keys, rowSet, keys, first));
    }
    slice(diagonals, slicer);
  }

  private void begin(int newRowSets, int placements, Keys newFormat, int growth) {
    rowSets = newRowSets;
    format = newFormat;
    int places = placements + rowSets * Long.SIZE + Slicer.MAX_BLOCK;
    if (keys.length < places) {
      keys = new long[growth * places];
    }
    if (format.needsMore && moreKeys.length < keys.length) {
      moreKeys = new long[keys.length];
    }
    if (firstWords.length <= rowSets) {
      firstWords = new int[rowSets + 1];
    }
  }

  private void endRowSet(int rowSet, int end) {
    firstWords[rowSet + 1] = (end + Long.SIZE - 1) / Long.SIZE;
    Arrays.fill(keys, end, firstWords[rowSet + 1] * Long.SIZE, Keys.NOBODY);
  }

  private void slice(long diagonals, Slicer slicer) {
    sliced = (diagonals & format.anyDiagonals) | 1L << Diagonals.NONE;
    for (long rest = sliced; rest != 0; rest &= rest - 1) {
      int diagonal = Long.numberOfTrailingZeros(rest);
      if (free[diagonal].length < keys.length / Long.SIZE) {
        free[diagonal] = new long[keys.length / Long.SIZE];
      }
    }
    int end = firstWords[rowSets] * Long.SIZE;
    Arrays.fill(keys, end, end + Slicer.MAX_BLOCK, Keys.NOBODY);
    slicer.slice(this, firstWords[rowSets], format, sliced, free);
  }

  /** Returns a bit for each placement that leaves a diagonal free. */
  long[] free(int diagonal) {
    return free[(sliced >>> diagonal & 1) == 0 ? Diagonals.NONE : diagonal];
  }

  int rowSets() {
    return rowSets;
  }

  @Override
  public long bytes() {
    long slices = (long) Long.bitCount(sliced) * keys.length / Long.SIZE;
    return Long.BYTES * (keys.length + moreKeys.length + slices) + Keys.BYTES;
  }
}
