package nqueens.format.reading.board;

import nqueens.board.Board;

/**
 * A board as one form reads it.
 *
 * @param sizeLine the line that gives N
 */
record Candidate(BoardForm form, Board board, long sizeLine) {}
