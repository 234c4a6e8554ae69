package nqueens.solve;

import nqueens.board.Board;
import nqueens.exact.Backtracking;
import nqueens.exact.ExactSolver;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Outcome;
import nqueens.support.Labels;
import nqueens.support.Setting;

/** The ways to find one solution. */
public enum SolveMethod {
  BACKTRACK,
  HILL_CLIMB,
  GA,
  HYBRID,
  MIN_CONFLICTS;

  /** Returns the method of a name, such as {@code hill-climb}. */
  public static SolveMethod named(String name) {
    return Labels.parse(SolveMethod.class, new Setting("method"), name);
  }

  /** Returns the quickest method that honours a board's constraints. */
  public static SolveMethod defaultFor(Board board) {
    return board.isPlain() && board.size() > Backtracking.INSTANT_SIZE ? MIN_CONFLICTS : BACKTRACK;
  }

  /**
   * Runs {@link #BACKTRACK} on this thread. A plain board gets its lexicographically first
   * solution, and any other board the search that is quickest to decide it.
   */
  public static Outcome backtrack(Board board, Budget budget, Cancellation cancellation) {
    return board.isPlain()
        ? Backtracking.first(board, budget, cancellation)
        : ExactSolver.solve(board, budget, cancellation);
  }

  /** Tells whether the method breeds a population, and so can run on islands. */
  public boolean isGenetic() {
    return this == GA || this == HYBRID;
  }

  /** Names what the method counts as a step. */
  public String stepName() {
    return switch (this) {
      case GA, HYBRID -> "generation";
      case HILL_CLIMB, BACKTRACK -> "move";
      case MIN_CONFLICTS -> "start";
    };
  }

  @Override
  public String toString() {
    return Labels.of(this);
  }
}
