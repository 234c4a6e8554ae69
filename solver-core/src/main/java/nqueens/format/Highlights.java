package nqueens.format;

import java.util.BitSet;
import java.util.List;
import nqueens.board.Arrangement;
import nqueens.board.Board;
import nqueens.board.Fitness.Attack;
import nqueens.board.Placement;
import nqueens.board.Square;

/**
 * What a drawing marks as wrong: attacks, and queens that are attacked or break a constraint. Only
 * queens next to each other on a line are joined, so there are under 3n attacks to draw.
 */
final class Highlights {
  private final List<Attack> attacks;
  private final BitSet rowsAtFault = new BitSet();

  Highlights(Board board, Placement placement) {
    int size = placement.size();
    attacks = Arrangement.of(placement).adjacentAttacks();
    for (Attack attack : attacks) {
      rowsAtFault.set(attack.first().row());
      rowsAtFault.set(attack.second().row());
    }
    for (int row = 0; row < size; row++) {
      if (!board.isOpen(row, placement.column(row))) {
        rowsAtFault.set(row);
      }
    }
    for (Square fixed : board.queens()) {
      if (placement.column(fixed.row()) != fixed.column()) {
        rowsAtFault.set(fixed.row());
      }
    }
  }

  List<Attack> attacks() {
    return attacks;
  }

  /** Tells whether the queen of a row is attacked, or stands where the board forbids it. */
  boolean isAtFault(int row) {
    return rowsAtFault.get(row);
  }
}
