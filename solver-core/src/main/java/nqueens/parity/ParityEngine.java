package nqueens.parity;

import java.util.List;
import nqueens.board.Board;
import nqueens.parity.units.Rules;
import nqueens.parity.units.SecondPlan;
import nqueens.parity.units.UnitNumbering;
import nqueens.parity.units.Version1;
import nqueens.parity.units.Version2;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.Target;
import nqueens.support.BadInputException;
import nqueens.support.Setting;

/**
 * Makes the plans that count by parity classes. {@code docs/parity.md} derives the method.
 *
 * <pre>{@code
 * Q(N) = Σ over C  Σ over R  B(R, C) × W(R′, C′)
 * }</pre>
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

  private ParityEngine() {}

  /** Returns the versions of the plan that this release knows, oldest first. */
  public static List<Integer> versions() {
    return List.of(Version1.NUMBER, Version2.NUMBER);
  }

  /**
   * Returns the plan that counts all solutions, in the newest version.
   *
   * @throws IllegalArgumentException if the board is larger than {@link Plan#MAX_SIZE}
   */
  public static Plan plan(Board board) {
    return plan(board, Version2.NUMBER);
  }

  /**
   * As {@link #plan(Board)}, with the units numbered as in a given version.
   *
   * @throws IllegalArgumentException if the board is too large or the version is unknown
   */
  public static Plan plan(Board board, int version) {
    requireCountable(board);
    return new ParityPlan(
        new PlanId(NAME, version, Target.ALL, board, 0), numbering(board, version));
  }

  /**
   * Returns the second plan, which has the same total and shares no unit with the first.
   *
   * @throws IllegalArgumentException if the board is too large or has constraints
   */
  public static Plan doubleCheck(Board board) {
    requireCountable(board);
    if (!board.isPlain()) {
      throw new BadInputException(
          "%s is for plain boards. With constraints, count again by the other %s.",
          new Setting("double-check"), new Setting("engine"));
    }
    return new ParityPlan(
        new PlanId(NAME + PlanId.DOUBLE_CHECK, Version2.NUMBER, Target.ALL, board, 0),
        SecondPlan.numbering(board.size(), Rules.of(board.size())));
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
    if (id.isDoubleCheck() ? id.version() != Version2.NUMBER : !versions().contains(id.version())) {
      throw unknown(id.version())
          .within("", ". Use the release that started the count, or a newer one");
    }
    if (id.target() != Target.ALL || id.depth() != 0) {
      throw new BadInputException(
          "A %s plan has the target all and the depth 0, not %s and %s",
          NAME, id.target().label(), id.depth());
    }
    return id.isDoubleCheck() ? doubleCheck(id.board()) : plan(id.board(), id.version());
  }

  private static void requireCountable(Board board) {
    if (board.size() > Plan.MAX_SIZE) {
      throw new BadInputException("N must be 1..%s to count, not %s", Plan.MAX_SIZE, board.size());
    }
  }

  private static UnitNumbering numbering(Board board, int version) {
    return switch (version) {
      case Version1.NUMBER -> Version1.numbering(board);
      case Version2.NUMBER -> Version2.numbering(board);
      default -> throw unknown(version);
    };
  }

  private static BadInputException unknown(int version) {
    return new BadInputException(
        "This program knows versions %s and %s of the %s plan, not version %s",
        Version1.NUMBER, Version2.NUMBER, NAME, version);
  }
}
