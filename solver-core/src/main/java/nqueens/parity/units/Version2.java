package nqueens.parity.units;

import nqueens.board.Board;

/**
 * Version 2 of the parity plan. A plain board has bundles of rings where the colours are balanced,
 * and then lopsided units. A board with constraints has the units of version 1.
 */
public final class Version2 {
  public static final int NUMBER = 2;

  private static final long BLOCK_SIZE = 1;

  private Version2() {}

  /** Numbers the units of a board of at most 32 rows. */
  public static UnitNumbering numbering(Board board) {
    return board.isPlain()
        ? numbering(board.size(), Rules.of(board.size()))
        : Version1.numbering(board);
  }

  /** Numbers the units of a plain board by any rules. Only {@link Rules#of} gives version 2. */
  public static UnitNumbering numbering(int size, Rules rules) {
    Split rings = size % 2 == 0 ? Version1.split(Board.plain(size)) : new OddRings(size);
    return new UnitNumbering(
        new Bundles(size, rules, rings), new AnchorLines(size, rules), BLOCK_SIZE);
  }
}
