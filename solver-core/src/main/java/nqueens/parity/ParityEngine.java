package nqueens.parity;

import nqueens.board.Board;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.Target;

/** Makes the plans that count by parity classes. A unit is a few sets of columns for one colour. */
public final class ParityEngine {
  /** The engine's name in a {@link PlanId}. */
  public static final String NAME = "parity";

  private static final int VERSION = 1;

  private ParityEngine() {}

  /**
   * Returns the plan that counts all solutions.
   *
   * @throws IllegalArgumentException if the board is larger than {@link Plan#MAX_SIZE}
   */
  public static Plan plan(Board board) {
    if (board.size() > Plan.MAX_SIZE) {
      throw new IllegalArgumentException(
          "N must be 1.." + Plan.MAX_SIZE + " for a count, not " + board.size());
    }
    return new ParityPlan(new PlanId(NAME, VERSION, Target.ALL, board, 0));
  }

  /**
   * Rebuilds a plan from its identity.
   *
   * @throws IllegalArgumentException if it is from another engine or from an unknown version
   */
  public static Plan restore(PlanId id) {
    Plan plan = plan(id.board());
    if (!plan.id().equals(id)) {
      throw new IllegalArgumentException(
          ("This program knows version %s of the %s plan, for all solutions, not version %s of the"
                  + " %s plan for %s at depth %s. Use the release that started the count, or a"
                  + " newer one")
              .formatted(VERSION, NAME, id.version(), id.engine(), id.target(), id.depth()));
    }
    return plan;
  }
}
