package nqueens.parity.counter;

import java.util.Arrays;
import nqueens.parity.placement.Diagonals;
import nqueens.parity.placement.PartnerCodes;

/** Finds the survivors of a piece: the partners that avoid some of an anchor's diagonals. */
final class Sieve {
  /**
   * Level k has a bit for each placement that avoids the first k diagonals of a path. Consecutive
   * paths mostly start alike, so those levels are reused.
   */
  private final long[][] levels = new long[2 * PartnerCodes.MAX_QUEENS + 1][0];

  /** The path for which the levels were last computed. */
  private byte[] path = new byte[0];

  private PartnerPiece piece = new PartnerPiece();
  private Diagonals diagonals = new Diagonals(0, 0);
  private int rowSets;
  private int depth;
  private int words;

  /**
   * Starts on the first {@code rowSets} row sets of a piece, whose placements avoid the first
   * {@code depth} diagonals of every path to come.
   */
  void begin(PartnerPiece piece, int rowSets, Diagonals diagonals, int depth) {
    this.piece = piece;
    this.rowSets = rowSets;
    this.diagonals = diagonals;
    this.depth = depth;
    words = piece.firstWords[rowSets];
    path = new byte[0];
    System.arraycopy(piece.free(Diagonals.NONE), 0, level(depth), 0, words);
  }

  /** Leaves a row set out. It must be called before the first {@link #avoid}. */
  void drop(int rowSet) {
    Arrays.fill(levels[depth], piece.firstWords[rowSet], piece.firstWords[rowSet + 1], 0);
  }

  /** Makes the placements that avoid these anchor diagonals the survivors. */
  void avoid(byte[] newPath) {
    int known = depth;
    while (known < Math.min(path.length, newPath.length) && path[known] == newPath[known]) {
      known++;
    }
    for (int level = known; level < newPath.length; level++) {
      intersect(levels[level], piece.free(diagonals.partnerBit(newPath[level])), level(level + 1));
    }
    path = newPath;
  }

  private long[] level(int level) {
    if (levels[level].length < words) {
      levels[level] = new long[words + words / 2];
    }
    return levels[level];
  }

  private void intersect(long[] one, long[] other, long[] both) {
    for (int word = 0; word < words; word++) {
      both[word] = one[word] & other[word];
    }
  }

  /** Returns a bit for each place of the piece that holds a survivor. */
  long[] survivors() {
    return levels[path.length];
  }

  int countSurvivors() {
    long[] alive = survivors();
    int count = 0;
    for (int word = 0; word < words; word++) {
      count += Long.bitCount(alive[word]);
    }
    return count;
  }

  /** Copies the keys of a row set's survivors, and returns where they end in the target. */
  int gather(long[] keys, int rowSet, long[] target, int start) {
    long[] alive = survivors();
    int to = piece.firstWords[rowSet + 1];
    int end = start;
    for (int word = piece.firstWords[rowSet]; word < to; word++) {
      int first = word * Long.SIZE;
      for (long rest = alive[word]; rest != 0; rest &= rest - 1) {
        target[end++] = keys[first + Long.numberOfTrailingZeros(rest)];
      }
    }
    return end;
  }

  PartnerPiece piece() {
    return piece;
  }

  int rowSets() {
    return rowSets;
  }
}
