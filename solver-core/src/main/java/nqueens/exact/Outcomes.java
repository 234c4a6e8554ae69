package nqueens.exact;

import java.util.BitSet;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.search.Meter;
import nqueens.search.Outcome;
import nqueens.search.Solutions;

/** Turns the halt of a search into its outcome. */
final class Outcomes {
  private Outcomes() {}

  /** Only {@link Cursor.Halt#END} proves anything, and only for a search of the whole board. */
  static Outcome of(Board board, Cursor.Halt halt, int[] columns, Meter meter) {
    if (halt == Cursor.Halt.END) {
      return Outcome.impossible(ExactSolver.EXHAUSTED, meter.evaluations());
    }
    Placement placement = filledUp(columns);
    return halt == Cursor.Halt.SOLUTION || Solutions.isSolution(board, placement)
        ? Outcome.solved(board, placement, meter.evaluations())
        : Outcome.outOfBudget(meter.reason(), placement, meter.evaluations());
  }

  /** Gives the open rows the columns that are left. */
  private static Placement filledUp(int[] columns) {
    BitSet held = new BitSet();
    for (int column : columns) {
      if (column >= 0) {
        held.set(column);
      }
    }
    for (int row = 0, spare = -1; row < columns.length; row++) {
      if (columns[row] < 0) {
        spare = held.nextClearBit(spare + 1);
        columns[row] = spare;
      }
    }
    return Placement.owning(columns);
  }
}
