package nqueens.count;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import nqueens.backtrack.BacktrackEngine;
import nqueens.board.Board;
import nqueens.parity.ParityEngine;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.Question;
import nqueens.plan.Target;
import nqueens.support.BadInputException;
import nqueens.support.Labels;
import nqueens.support.Setting;

/**
 * The ways to count all solutions.
 *
 * <pre>{@code
 * Queens.counting(16).engine(Engine.BACKTRACK).run();
 * }</pre>
 */
public enum Engine {
  /**
   * Multiplies the counts of the black and the white squares: by far the quicker on a plain board.
   */
  PARITY,
  /** Backtracking over bitboards: the quicker one where constraints leave few solutions. */
  BACKTRACK;

  private static final double NOT_WORTH_COMPARING_SECONDS = 0.1;

  /**
   * Returns the engine of a name, such as {@code parity}.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static Engine named(String name) {
    return Labels.parse(Engine.class, new Setting("engine"), name);
  }

  /** Returns the versions of this engine's plan, oldest first. A new count takes the last. */
  public List<Integer> planVersions() {
    return switch (this) {
      case PARITY -> ParityEngine.versions();
      case BACKTRACK -> BacktrackEngine.versions();
    };
  }

  Plan plan(Board board) {
    return switch (this) {
      case PARITY -> ParityEngine.plan(board);
      case BACKTRACK -> BacktrackEngine.plan(board, Target.ALL);
    };
  }

  static Plan restore(PlanId id) {
    return PlanCache.get(id, Engine::rebuild);
  }

  private static Plan rebuild(PlanId id) {
    if (Arrays.stream(values()).noneMatch(engine -> engine.toString().equals(id.engineName()))) {
      throw new BadInputException(
          "This release does not know the engine '%s'. Use a newer release.", id.engine());
    }
    if (id.question() != Question.TOTAL) {
      return new QuestionPlan(id, named(id.engine()));
    }
    return switch (named(id.engineName())) {
      case PARITY -> ParityEngine.restore(id);
      case BACKTRACK -> BacktrackEngine.restore(id);
    };
  }

  /**
   * Returns the given parity plan, unless the board has constraints that make backtracking quicker.
   */
  static Plan quickerOfBacktrackAnd(Supplier<Plan> parityPlan, Board board) {
    if (board.isPlain()) {
      return parityPlan.get();
    }
    Plan backtrack = BACKTRACK.plan(board);
    if (cost(backtrack) < NOT_WORTH_COMPARING_SECONDS) {
      return backtrack;
    }
    Plan parity = parityPlan.get();
    return cost(parity) < cost(backtrack) ? parity : backtrack;
  }

  private static double cost(Plan plan) {
    return plan.cost(0, plan.size());
  }

  @Override
  public String toString() {
    return Labels.of(this);
  }
}
