package nqueens.parity.units;

import nqueens.board.Board;

/** Version 1 of the parity plan. Units are ordered by anchor queens, then anchor, then partner. */
public final class Version1 {
  public static final int NUMBER = 1;

  private static final long BLOCK_SIZE = 1;

  private Version1() {}

  /** Numbers the units of a board of at most 32 rows. */
  public static UnitNumbering numbering(Board board) {
    return new UnitNumbering(split(board), BLOCK_SIZE);
  }

  /** Returns the families and units before they are numbered. */
  public static Split split(Board board) {
    if (!board.isPlain()) {
      return new ConstrainedSplit(board);
    }
    return board.size() % 2 == 0 ? new RingSplit(board.size()) : new MirrorSplit(board.size());
  }
}
