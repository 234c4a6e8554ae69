package nqueens.backtrack;

import nqueens.board.Board;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.Target;

/** Makes the plans that count by backtracking. A unit is a prefix: a few queens placed. */
public final class BacktrackEngine {
  /** The engine's name in a {@link PlanId}. */
  public static final String NAME = "backtrack";

  private static final int VERSION = 1;

  private BacktrackEngine() {}

  /**
   * Returns the plan at its default depth, which follows from the board and the target alone and is
   * the same in every release.
   *
   * @throws IllegalArgumentException if the board is larger than {@link Plan#MAX_SIZE}
   */
  public static Plan plan(Board board, Target target) {
    SearchTree tree = new SearchTree(board, target);
    return new BacktrackPlan(new PlanId(NAME, VERSION, target, board, DefaultDepth.of(tree)), tree);
  }

  /**
   * Returns the plan whose prefixes take {@code depth} steps. On a board with a symmetry, the first
   * step fills two rows and two columns. Any other step fills one row.
   *
   * @throws IllegalArgumentException if the board is too large or the depth is out of range
   */
  public static Plan plan(Board board, Target target, int depth) {
    SearchTree tree = new SearchTree(board, target);
    if (depth < 1 || depth > tree.maxDepth()) {
      throw new IllegalArgumentException(
          "The depth must be 1.." + tree.maxDepth() + " on this board, not " + depth);
    }
    return new BacktrackPlan(new PlanId(NAME, VERSION, target, board, depth), tree);
  }

  /**
   * Rebuilds a plan from its identity.
   *
   * @throws IllegalArgumentException if it is from another engine or from an unknown version
   */
  public static Plan restore(PlanId id) {
    if (!id.engine().equals(NAME)) {
      throw new IllegalArgumentException("Not a " + NAME + " plan: its engine is " + id.engine());
    }
    if (id.version() != VERSION) {
      throw new IllegalArgumentException(
          "This program knows version "
              + VERSION
              + " of the backtrack plan, not version "
              + id.version()
              + ". Use the release that started the count, or a newer one");
    }
    return plan(id.board(), id.target(), id.depth());
  }
}
