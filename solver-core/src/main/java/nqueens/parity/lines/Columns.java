package nqueens.parity.lines;

/**
 * The columns that hold the queens of one colour. Each part has one parity.
 *
 * @param anchor the columns of the class that is packed into tiles. They change rarely within a
 *     family of units, so the tiles serve many terms
 * @param partner the columns of the class that is probed against those tiles
 */
public record Columns(Lines anchor, Lines partner) {
  /** Returns columns whose anchor is even and whose partner is odd, as masks of {@link Lines}. */
  public static Columns of(int even, int odd) {
    return new Columns(new Lines(0, even), new Lines(1, odd));
  }

  /** Returns the columns of the other colour. */
  public Columns complement(int boardSize) {
    return new Columns(anchor.complement(boardSize), partner.complement(boardSize));
  }

  /**
   * Takes one step round a ring. On an even board every column moves one to the right, and the last
   * one to the front. On an odd board they move by two, each within its parity.
   */
  public Columns rotate(int boardSize) {
    return new Columns(rotate(anchor, boardSize), rotate(partner, boardSize));
  }

  private static Lines rotate(Lines lines, int boardSize) {
    int parity = boardSize % 2 == 0 ? 1 - lines.parity() : lines.parity();
    return lines.parity() < parity
        ? new Lines(parity, lines.mask())
        : new Lines(parity, Lines.rotate(lines.mask(), Lines.count(boardSize, parity)));
  }

  public boolean sameAnchor(Columns other) {
    return anchor.onBoard() == other.anchor.onBoard();
  }

  /** Returns both parts as one mask over all columns of the board. */
  public int onBoard() {
    return anchor.onBoard() | partner.onBoard();
  }
}
