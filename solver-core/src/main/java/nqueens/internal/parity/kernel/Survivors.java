package nqueens.internal.parity.kernel;

import java.util.Arrays;
import nqueens.internal.parity.lines.Lines;
import nqueens.internal.parity.placement.Diagonals;
import nqueens.internal.parity.placement.PartnerCodes;

/** The placements of a piece that avoid a tile's common diagonals, and so are worth a probe. */
final class Survivors {
  /**
   * Codes are copied this many at a time, even if fewer survive, and the surplus is overwritten.
   * That saves an unpredictable branch for each.
   */
  private static final int COPIES_PER_STEP = 4;

  long[] codes = new long[0];
  int size;
  int rowSets;

  /**
   * Level k has a bit for each placement that avoids the tile's first k + 1 common diagonals.
   * Consecutive tiles mostly start with the same diagonals, so those levels are reused.
   */
  private final long[][] levels = new long[2 * PartnerCodes.MAX_QUEENS][0];

  /** The diagonals for which the levels were last computed. */
  private byte[] levelDiagonals = new byte[0];

  private PartnerPiece piece =
      new PartnerPiece(codes, new int[1], 0, new PartnerCodes(new Lines(0, 0), 0));
  private Diagonals diagonals = new Diagonals(0, 0);
  private long[] admitted = new long[0];
  private long[] alive = admitted;
  private int[] occupied = new int[0];
  private int[] starts = new int[0];
  private int words;

  /** Starts on the first {@code rowSets} row sets of a piece, with none of them admitted. */
  void begin(PartnerPiece piece, int rowSets, Diagonals diagonals) {
    this.piece = piece;
    this.rowSets = rowSets;
    this.diagonals = diagonals;
    words = piece.starts[rowSets] / Long.SIZE + 1;
    levelDiagonals = new byte[0];
    if (admitted.length < words) {
      admitted = new long[words + words / 2];
      occupied = new int[admitted.length];
      codes = new long[admitted.length * Long.SIZE + COPIES_PER_STEP];
      Arrays.setAll(levels, level -> new long[admitted.length]);
    }
    Arrays.fill(admitted, 0, words, 0);
    if (starts.length <= rowSets + Cells.STRIP) {
      starts = new int[rowSets + Cells.STRIP + 1];
    }
  }

  /** Lets a row set's placements take part. Row sets are admitted in ascending order. */
  void admit(int rowSet) {
    int from = piece.starts[rowSet];
    int to = piece.starts[rowSet + 1];
    admitted[from / Long.SIZE] |= -1L << from;
    Arrays.fill(admitted, from / Long.SIZE + 1, to / Long.SIZE + 1, -1L);
    admitted[to / Long.SIZE] &= ~(-1L << to);
  }

  /**
   * Copies the admitted placements that avoid these anchor diagonals into {@link #codes}, and tells
   * whether there are any.
   */
  boolean sieve(byte[] common) {
    alive = admitted;
    boolean known = true;
    for (int level = 0; level < common.length; level++) {
      known &= level < levelDiagonals.length && levelDiagonals[level] == common[level];
      if (!known) {
        intersect(alive, piece.free[diagonals.partnerBit(common[level])], levels[level]);
      }
      alive = levels[level];
    }
    levelDiagonals = common;
    size = gather(alive, findOccupied(alive), piece.codes);
    return size > 0;
  }

  private void intersect(long[] one, long[] other, long[] both) {
    for (int word = 0; word < words; word++) {
      both[word] = one[word] & other[word];
    }
  }

  /** Lists the words that are not zero in {@link #occupied}, and returns their number. */
  private int findOccupied(long[] bits) {
    int count = 0;
    for (int word = 0; word < words; word++) {
      occupied[count] = word;
      count += (int) ((bits[word] | -bits[word]) >>> 63);
    }
    return count;
  }

  private int gather(long[] marks, int occupiedWords, long[] all) {
    long[] kept = codes;
    int count = 0;
    for (int index = 0; index < occupiedWords; index++) {
      long bits = marks[occupied[index]];
      int first = occupied[index] * Long.SIZE;
      int at = count;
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
        at += COPIES_PER_STEP;
      } while (at < count);
    }
    return count;
  }

  /** Returns where each row set starts among the codes. Empty row sets pad the last strip. */
  int[] starts() {
    int word = 0;
    int before = 0;
    for (int rowSet = 0; rowSet < rowSets; rowSet++) {
      int start = piece.starts[rowSet];
      for (; word < start >>> 6; word++) {
        before += Long.bitCount(alive[word]);
      }
      starts[rowSet] = before + Long.bitCount(alive[word] & ~(-1L << start));
    }
    Arrays.fill(starts, rowSets, rowSets + Cells.STRIP, size);
    return starts;
  }
}
