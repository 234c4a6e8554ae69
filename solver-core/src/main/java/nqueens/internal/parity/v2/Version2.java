package nqueens.internal.parity.v2;

import nqueens.board.Board;
import nqueens.internal.parity.units.UnitNumbering;
import nqueens.internal.parity.v1.Version1;

/** Version 2 of the parity plan. */
public final class Version2 {
  public static final int NUMBER = 2;

  private Version2() {}

  /** Numbers the units of a board of at most 32 rows. */
  public static UnitNumbering numbering(Board board) {
    return Version1.numbering(board);
  }
}
