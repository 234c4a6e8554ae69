package nqueens.backtrack;

import java.util.List;
import nqueens.board.Board;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.Target;
import nqueens.support.BadInputException;

/**
 * Makes the plans that count by backtracking. {@code docs/counting.md} explains them.
 *
 * <pre>{@code
 * count = Σ over prefixes p of weight(p) × completions(p)
 * }</pre>
 *
 * <p>A prefix is a few queens placed, and is one unit of the plan. Its weight is the number of
 * prefixes that it stands for under the board's symmetries.
 *
 * <p>Cost: every solution of a kept prefix is visited, so the time grows at least as fast as the
 * count.
 *
 * <p>Invariant: every solution extends exactly one prefix, which is kept or is the image of a kept
 * one.
 *
 * <pre>{@code
 * Plan plan = BacktrackEngine.plan(Board.plain(12), Target.HALF_TURN);
 * UnitCounter counter = plan.counter(new CounterSettings(plan.minimumMemory(), false));
 * long total = 0;
 * for (long unit = 0; unit < plan.size(); unit++) {
 *   total += counter.count(unit, Cancellation.NEVER); // ends at 80
 * }
 * }</pre>
 */
public final class BacktrackEngine {
  /** The engine's name in a {@link PlanId}. */
  public static final String NAME = "backtrack";

  private static final int VERSION = 1;

  private BacktrackEngine() {}

  /** Returns the versions of the plan that this release knows, oldest first. */
  public static List<Integer> versions() {
    return List.of(VERSION);
  }

  /**
   * Returns the plan at its default depth, which follows from the board and the target alone and is
   * the same in every release.
   *
   * @throws IllegalArgumentException if the board is larger than {@link Plan#MAX_SIZE}
   */
  public static Plan plan(Board board, Target target) {
    SearchTree tree = new SearchTree(board, target);
    double seconds = TreeEstimate.seconds(tree);
    int depth = TreeEstimate.defaultDepth(tree, seconds);
    return new BacktrackPlan(new PlanId(NAME, VERSION, target, board, depth), tree, seconds);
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
      throw new BadInputException(
          "The depth must be 1..%s on this board, not %s", tree.maxDepth(), depth);
    }
    PlanId id = new PlanId(NAME, VERSION, target, board, depth);
    return new BacktrackPlan(id, tree, TreeEstimate.seconds(tree));
  }

  /**
   * Rebuilds a plan from its identity.
   *
   * @throws IllegalArgumentException if it is from another engine or from an unknown version
   */
  public static Plan restore(PlanId id) {
    if (!id.engine().equals(NAME)) {
      throw new BadInputException("Not a %s plan: its engine is %s", NAME, id.engine());
    }
    id.requireVersion(versions());
    return plan(id.board(), id.target(), id.depth());
  }
}
