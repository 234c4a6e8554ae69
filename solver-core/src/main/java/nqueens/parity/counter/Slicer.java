package nqueens.parity.counter;

/** Turns a list of placements into slices: for each diagonal, a bit for each placement. */
final class Slicer {
  /** No kernel transposes more placements at once. */
  static final int MAX_BLOCK = 2048;

  private final PieceKernel kernel;
  private final int words;
  private final long[] block;

  Slicer(KernelChoice choice) {
    this.kernel = choice.pieces();
    this.words = kernel.words();
    this.block = choice.arrays().longs(Long.SIZE * words);
  }

  /**
   * Fills the slices of some diagonals for {@code count} words of a piece. It goes on to the end of
   * a block, so the arrays need that much room.
   */
  void slice(PartnerPiece piece, int count, Keys format, long diagonals, long[][] slices) {
    for (int first = 0; first < count; first += words) {
      for (int word = 0; word < words; word++) {
        format.freeDiagonals(piece, first + word, block, Aligned.START + word, words);
      }
      kernel.transpose(block);
      for (long rest = diagonals; rest != 0; rest &= rest - 1) {
        int diagonal = Long.numberOfTrailingZeros(rest);
        System.arraycopy(block, Aligned.START + diagonal * words, slices[diagonal], first, words);
      }
    }
  }
}
