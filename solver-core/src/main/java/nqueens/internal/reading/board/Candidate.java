package nqueens.internal.reading.board;

import nqueens.board.Arrangement;
import nqueens.board.Board;

/**
 * A board as one form reads it.
 *
 * @param sizeLine the line that gives N
 */
record Candidate(BoardForm form, Board board, long sizeLine) {
  /** Tells whether the fixed queens could be part of a solution, as far as attacks go. */
  boolean hasNoAttack() {
    return Arrangement.of(board.size(), board.queens()).attackingPairs() == 0;
  }
}
