package nqueens.count;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import nqueens.backtrack.BacktrackEngine;
import nqueens.board.Board;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.Target;

/** The ways to count all solutions. */
public enum Engine {
  /** Backtracking over bitboards: the quicker one where constraints leave few solutions. */
  BACKTRACK;

  /**
   * Returns the engine of a name, such as {@code parity}.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static Engine named(String name) {
    for (Engine engine : values()) {
      if (engine.toString().equalsIgnoreCase(name)) {
        return engine;
      }
    }
    String names = Arrays.stream(values()).map(String::valueOf).collect(Collectors.joining(" or "));
    throw new IllegalArgumentException("The engine must be " + names + ", not '" + name + "'.");
  }

  Plan plan(Board board) {
    return switch (this) {
      case BACKTRACK -> BacktrackEngine.plan(board, Target.ALL);
    };
  }

  static Plan restore(PlanId id) {
    return switch (named(id.engine())) {
      case BACKTRACK -> BacktrackEngine.restore(id);
    };
  }

  /** Returns the plan of the engine that suits a board. */
  static Plan quickestPlan(Board board) {
    return BACKTRACK.plan(board);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
