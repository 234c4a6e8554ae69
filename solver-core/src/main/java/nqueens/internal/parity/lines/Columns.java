package nqueens.internal.parity.lines;

/**
 * The columns that hold the queens of one colour, in their two parities. Within a family of units
 * the anchor hardly changes, so the work spent on preparing its placements pays many times.
 */
public record Columns(Lines anchor, Lines partner) {
  public static Columns of(int even, int odd) {
    return new Columns(new Lines(0, even), new Lines(1, odd));
  }

  /** Returns the columns of the other colour. */
  public Columns complement(int boardSize) {
    return new Columns(anchor.complement(boardSize), partner.complement(boardSize));
  }

  /** Moves every column of an even board one to the right, and the last one to the front. */
  public Columns rotate(int boardSize) {
    return new Columns(rotate(anchor, boardSize), rotate(partner, boardSize));
  }

  private static Lines rotate(Lines lines, int boardSize) {
    return lines.parity() == 0
        ? new Lines(1, lines.mask())
        : new Lines(0, Lines.rotate(lines.mask(), boardSize / 2));
  }

  public int onBoard() {
    return anchor.onBoard() | partner.onBoard();
  }
}
