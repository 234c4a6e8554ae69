package nqueens.parity;

import java.util.List;
import nqueens.board.Board;

/**
 * Divides the count of one board into families of units. The order of families and units, and the
 * weights, are what a checkpoint relies on: changing any of them needs a new plan version.
 */
interface Split {
  static Split of(Board board) {
    if (!board.isPlain()) {
      return new ConstrainedSplit(board);
    }
    return board.size() % 2 == 0 ? new RingSplit(board.size()) : new MirrorSplit(board.size());
  }

  List<Family> families();

  /**
   * Returns a family's row sets. Those of a later family of as many queens are a prefix of them, so
   * placements listed for one serve the next.
   */
  RowGrid rows(Family family);

  /** Returns the terms of each of a family's units. */
  List<List<Term>> units(Family family);
}
