package nqueens.search;

import java.util.ArrayList;
import java.util.List;
import nqueens.board.Board;
import nqueens.board.Fitness;
import nqueens.board.Placement;
import nqueens.board.Square;

/** Checks a placement against its board, with no code or state from the search that made it. */
public final class Solutions {
  private Solutions() {}

  /** Tells whether no queens attack each other and every constraint holds. */
  public static boolean isSolution(Board board, Placement placement) {
    return brokenConstraints(board, placement, 1).isEmpty() && Fitness.hasNoAttack(placement);
  }

  /** Describes the first constraints that a placement breaks, at most {@code limit}. */
  public static List<String> brokenConstraints(Board board, Placement placement, int limit) {
    if (placement.size() != board.size()) {
      return List.of("the board needs " + board.size() + " queens, not " + placement.size());
    }
    if (board.isPlain()) {
      return List.of();
    }
    List<String> broken = new ArrayList<>();
    for (Square fixed : board.queens()) {
      if (broken.size() < limit && placement.column(fixed.row()) != fixed.column()) {
        broken.add("the fixed queen on " + fixed + " is missing");
      }
    }
    for (int row = 0; row < board.size() && broken.size() < limit; row++) {
      if (!board.isOpen(row, placement.column(row))) {
        broken.add(new Square(row, placement.column(row)) + " must stay empty");
      }
    }
    return List.copyOf(broken);
  }
}
