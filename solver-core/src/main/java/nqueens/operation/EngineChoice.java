package nqueens.operation;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.count.Count;
import nqueens.count.Engine;
import nqueens.parity.ParityEngine;
import nqueens.plan.PlanId;
import nqueens.plan.Question;
import nqueens.plan.Target;
import nqueens.support.BadInputException;
import nqueens.support.Setting;
import org.jspecify.annotations.Nullable;

/** What a caller said of the engine, which decides a new count. Null leaves a choice open. */
public record EngineChoice(
    @Nullable Engine engine,
    @Nullable Integer depth,
    @Nullable Integer planVersion,
    boolean doubleCheck) {
  /** Refuses settings that no count could have, even if a checkpoint would overrule them. */
  public EngineChoice {
    if (depth != null && engine == Engine.PARITY) {
      throw new BadInputException("A depth goes with the backtrack engine only.");
    }
    if (doubleCheck && (depth != null || engine == Engine.BACKTRACK)) {
      throw new BadInputException(
          "%s goes with the parity engine only.", new Setting("double-check"));
    }
    if (doubleCheck && planVersion != null && planVersion == 1) {
      throw new BadInputException(
          "%s has no %s 1. Leave that out: the second plan checks a count of any version.",
          new Setting("double-check"), new Setting("plan-version"));
    }
    if (planVersion != null) {
      requireKnown(planVersion, depth == null ? engine : Engine.BACKTRACK);
    }
  }

  /**
   * Returns the count by backtracking if there is a depth, and else by the given or best engine.
   */
  public Count newCount(Board board) {
    if (doubleCheck) {
      return Count.of(List.of(ParityEngine.doubleCheck(board)));
    }
    if (depth != null) {
      return Count.atDepth(board, depth);
    }
    if (engine == null) {
      return planVersion == null ? Count.of(board) : Count.inVersion(board, planVersion);
    }
    if (engine == Engine.PARITY && planVersion != null) {
      return Count.of(List.of(ParityEngine.plan(board, planVersion)));
    }
    return Count.of(board, engine);
  }

  /** As {@link #newCount(Board)}, for any question. */
  public Count newCount(Board board, Question question) {
    if (question == Question.TOTAL) {
      return newCount(board);
    }
    if (doubleCheck) {
      throw new BadInputException(
          "%s is for the total, not for a %s count.", new Setting("double-check"), question);
    }
    if (engine == Engine.PARITY && !question.isTable()) {
      throw new BadInputException("Only the backtrack engine counts the %s solutions.", question);
    }
    Engine by =
        question.isTable()
            ? Engine.named(newCount(likeASquare(board)).main().id().engine())
            : Engine.BACKTRACK;
    int version = requireNonNullElse(planVersion, by.planVersions().size());
    requireKnown(version, by);
    int steps = requireNonNullElse(depth, 0);
    return Count.restore(
        List.of(new PlanId(by.toString(), version, Target.ALL, board, steps, question)));
  }

  /** Returns a board that suits the same engine as the squares of a table do. */
  private static Board likeASquare(Board board) {
    return board.isPlain()
        ? board.with(List.of(new Square(0, board.size() / 2)), List.of())
        : board;
  }

  /** Tells whether a stored plan may be resumed. Its own version rules, so that is not compared. */
  public boolean allows(PlanId stored) {
    return (engine == null || engine.toString().equals(stored.engineName()))
        && (depth == null || (depth > 0 && depth == stored.depth()));
  }

  private static void requireKnown(int version, @Nullable Engine engine) {
    int newest =
        (engine == null ? Stream.of(Engine.values()) : Stream.of(engine))
            .mapToInt(candidate -> candidate.planVersions().size())
            .max()
            .orElseThrow();
    if (version < 1 || version > newest) {
      throw new BadInputException(
          "%s must be %s%s, not %s.",
          new Setting("plan-version"),
          newest == 1 ? "1" : "from 1 to " + newest,
          engine == null ? "" : " for the " + engine + " engine",
          version);
    }
  }
}
