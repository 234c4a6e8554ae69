package nqueens.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import nqueens.board.Board;
import nqueens.board.Fitness.Attack;
import nqueens.board.Placement;
import nqueens.board.Square;

/** What a drawing marks. Only neighbours on a line are joined, so there are under 3n attacks. */
final class Attacks {
  private final List<Attack> neighbours = new ArrayList<>();
  private final BitSet rowsAtFault = new BitSet();

  Attacks(Board board, Placement placement) {
    int size = placement.size();
    int[] lastRow = new int[3 * size];
    for (int slope = -1; slope <= 1; slope++) {
      Arrays.fill(lastRow, -1);
      for (int row = 0; row < size; row++) {
        int line = size + placement.column(row) + slope * row;
        if (lastRow[line] >= 0) {
          neighbours.add(new Attack(queen(placement, lastRow[line]), queen(placement, row)));
          rowsAtFault.set(lastRow[line]);
          rowsAtFault.set(row);
        }
        lastRow[line] = row;
      }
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

  List<Attack> neighbours() {
    return neighbours;
  }

  /** Tells whether the queen of a row is attacked, or stands where the board forbids it. */
  boolean isAtFault(int row) {
    return rowsAtFault.get(row);
  }

  private static Square queen(Placement placement, int row) {
    return new Square(row, placement.column(row));
  }
}
