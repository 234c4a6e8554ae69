package nqueens.parity;

import java.util.List;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.parity.units.PlanVersion;
import nqueens.parity.units.SecondPlan;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.Target;
import nqueens.support.BadInputException;
import nqueens.support.Setting;

/**
 * Makes the plans that count by parity classes. {@code docs/parity.md} derives the method.
 *
 * <pre>
 * Q(N) = Σ over C  Σ over R  B(R, C) × W(R′, C′)
 * </pre>
 *
 * <p>B counts the ways to put queens on the black squares of exactly the rows R and the columns C,
 * and W does so for the white squares of the other rows R′ and columns C′. A unit is a few sets C.
 *
 * <p>Cost: it finds the placements of each colour alone, and never visits a whole solution.
 *
 * <p>Invariant: squares of different colours share no diagonal, so any black half and any white
 * half on complementary rows and columns make a solution, and each solution is one such pair.
 *
 * <pre>{@code
 * Plan plan = ParityEngine.plan(Board.plain(8), 1);
 * UnitCounter counter = plan.counter(new CounterSettings(plan.minimumMemory(), false));
 * long value = counter.count(1, Cancellation.NEVER); // 64 of the 92 solutions
 * }</pre>
 */
public final class ParityEngine {
  /** The engine's name in a {@link PlanId}. */
  public static final String NAME = "parity";

  private static final int NEWEST = PlanVersion.values().length;

  private ParityEngine() {}

  /** Returns the versions of the plan that this release knows, oldest first. */
  public static List<Integer> versions() {
    return IntStream.rangeClosed(1, NEWEST).boxed().toList();
  }

  /**
   * Returns the plan that counts all solutions, in the newest version.
   *
   * @throws IllegalArgumentException if the board is larger than {@link Plan#MAX_SIZE}
   */
  public static Plan plan(Board board) {
    return plan(board, NEWEST);
  }

  /**
   * As {@link #plan(Board)}, with the units numbered as in a given version.
   *
   * @throws IllegalArgumentException if the board is too large or the version is unknown
   */
  public static Plan plan(Board board, int version) {
    Plan.requireCountable(board);

    PlanId id = new PlanId(NAME, version, Target.ALL, board, 0);
    id.requireVersion(versions());
    return new ParityPlan(id, PlanVersion.numbered(version).families(board));
  }

  /**
   * Returns the second plan, which has the same total and shares no unit with the first.
   *
   * @throws IllegalArgumentException if the board is too large or has constraints
   */
  public static Plan doubleCheck(Board board) {
    Plan.requireCountable(board);
    if (!board.isPlain()) {
      throw new BadInputException(
          "%s is for plain boards. With constraints, count again by the other %s.",
          new Setting("double-check"), new Setting("engine"));
    }
    PlanVersion version = SecondPlan.VERSION;
    PlanId id = new PlanId(NAME + PlanId.DOUBLE_CHECK, version.number(), Target.ALL, board, 0);
    return new ParityPlan(id, SecondPlan.families(board.size(), version.rules(board.size())));
  }

  /**
   * Rebuilds a plan from its identity.
   *
   * @throws IllegalArgumentException if it is from another engine or from an unknown version
   */
  public static Plan restore(PlanId id) {
    if (!id.engineName().equals(NAME)) {
      throw new BadInputException("Not a %s plan: its engine is %s", NAME, id.engine());
    }
    id.requireVersion(id.isDoubleCheck() ? List.of(SecondPlan.VERSION.number()) : versions());
    if (id.target() != Target.ALL || id.depth() != 0) {
      throw new BadInputException(
          "A %s plan has the target all and the depth 0, not %s and %s",
          NAME, id.target().label(), id.depth());
    }
    return id.isDoubleCheck() ? doubleCheck(id.board()) : plan(id.board(), id.version());
  }
}
