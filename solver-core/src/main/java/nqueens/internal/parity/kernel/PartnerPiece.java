package nqueens.internal.parity.kernel;

import java.util.Arrays;
import nqueens.internal.parity.placement.PartnerCodes;

/** The partner placements of consecutive row sets, ready to be sieved and probed. */
public final class PartnerPiece implements Piece {
  /**
   * Each placement's code, with the index of its row set in the top bits. Padding follows, because
   * {@link Survivors} reads past the last one.
   */
  final long[] codes;

  /** Where each row set starts, and where the last one ends. */
  final int[] starts;

  /** For each diagonal, a bit for each placement that leaves it free. */
  final long[][] free = new long[Long.SIZE][];

  private final PartnerCodes reader;

  /**
   * Copies the codes of {@code rowSets} row sets, given where each starts and the last one ends.
   */
  public PartnerPiece(long[] codes, int[] starts, int rowSets, PartnerCodes reader) {
    int words = starts[rowSets] / Long.SIZE + 1;
    this.reader = reader;
    this.starts = Arrays.copyOf(starts, rowSets + 1);
    this.codes = new long[words * Long.SIZE + 1];
    System.arraycopy(codes, 0, this.codes, 0, starts[rowSets]);
    long[] everyone = new long[words];
    Arrays.fill(everyone, -1L);
    Arrays.setAll(
        free, bit -> ((reader.anyDiagonals >>> bit) & 1) == 0 ? everyone : new long[words]);
    long[] square = new long[Long.SIZE];
    for (int word = 0; word < words; word++) {
      slice(word, square);
    }
  }

  public static long withRowSet(long code, int rowSet) {
    return code | ((long) rowSet << PartnerCodes.BITS);
  }

  static int rowSetOf(long code) {
    return (int) (code >>> PartnerCodes.BITS);
  }

  /** Returns a piece of only the survivors from this one. */
  PartnerPiece narrowedTo(Survivors survivors) {
    return new PartnerPiece(survivors.codes, survivors.starts(), survivors.rowSets, reader);
  }

  private void slice(int word, long[] square) {
    for (int bit = 0; bit < Long.SIZE; bit++) {
      square[bit] = reader.diagonals(codes[word * Long.SIZE + bit]);
    }
    BitSlices.transpose(square);
    for (long rest = reader.anyDiagonals; rest != 0; rest &= rest - 1) {
      int diagonal = Long.numberOfTrailingZeros(rest);
      free[diagonal][word] = ~square[diagonal];
    }
  }

  @Override
  public int rowSets() {
    return starts.length - 1;
  }

  @Override
  public long bytes() {
    long slices = (Long.bitCount(reader.anyDiagonals) + 1L) * free[0].length;
    return Long.BYTES * (codes.length + slices + (PartnerCodes.MAX_PAIRS << Byte.SIZE));
  }
}
