package nqueens.count;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import nqueens.backtrack.BacktrackEngine;
import nqueens.board.Board;
import nqueens.board.Symmetry;
import nqueens.parity.ParityEngine;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.Question;
import nqueens.plan.Target;

/**
 * What is to be counted: the plan of all solutions and, for the count up to symmetry, the plans of
 * those that a turn maps to themselves. It is immutable.
 */
public final class Count {
  private final Map<Target, Plan> plans = new EnumMap<>(Target.class);

  private Count(Collection<Plan> plans) {
    plans.forEach(plan -> this.plans.put(plan.id().target(), plan));
    if (!this.plans.containsKey(Target.ALL)) {
      throw new IllegalArgumentException("A count needs the plan of all solutions.");
    }
  }

  /**
   * Returns the count of a board by the engine that suits it.
   *
   * @throws IllegalArgumentException if the board is larger than {@link Plan#MAX_SIZE}
   */
  public static Count of(Board board) {
    return of(List.of(Engine.quickerOfBacktrackAnd(() -> ParityEngine.plan(board), board)));
  }

  /** As {@link #of(Board)}, by a given engine. */
  public static Count of(Board board, Engine engine) {
    return of(List.of(engine.plan(board)));
  }

  /** Returns the count that consists of these plans, which have one board and distinct targets. */
  public static Count of(Collection<Plan> plans) {
    return new Count(plans);
  }

  /**
   * As {@link #of(Board)}, among the engines that have a given plan version.
   *
   * @throws IllegalArgumentException if none has
   */
  public static Count inVersion(Board board, int planVersion) {
    Supplier<Plan> parity = () -> ParityEngine.plan(board, planVersion);
    boolean either = Engine.BACKTRACK.planVersions().contains(planVersion);
    return of(List.of(either ? Engine.quickerOfBacktrackAnd(parity, board) : parity.get()));
  }

  /** Returns the count by backtracking from prefixes of a given depth. */
  public static Count atDepth(Board board, int depth) {
    return of(List.of(BacktrackEngine.plan(board, Target.ALL, depth)));
  }

  /**
   * Rebuilds a count from the identities of its plans.
   *
   * @throws IllegalArgumentException if an engine or its version is unknown
   */
  public static Count restore(Collection<PlanId> ids) {
    return of(ids.stream().map(Engine::restore).toList());
  }

  /** Returns this count with the plans that {@link Totals#unique} needs. */
  public Count withUnique() {
    Map<Target, Plan> more = new EnumMap<>(plans);
    for (Target target : turns()) {
      more.computeIfAbsent(target, unused -> BacktrackEngine.plan(board(), target));
    }
    return of(more.values());
  }

  /** Returns this count with the plan of all solutions alone. */
  public Count withoutUnique() {
    return of(List.of(main()));
  }

  /** Returns the board. */
  public Board board() {
    return main().id().board();
  }

  /** Returns what it is to tell of the board. */
  public Question question() {
    return main().id().question();
  }

  /** Tells whether this is the count by the second plan. */
  public boolean isDoubleCheck() {
    return main().id().isDoubleCheck();
  }

  /** Returns the plan of all solutions. */
  public Plan main() {
    return plan(Target.ALL);
  }

  /** Returns one of the plans. */
  public Plan plan(Target target) {
    return requireNonNull(plans.get(target));
  }

  /** Returns the plans, the main one first. */
  public List<Plan> plans() {
    return List.copyOf(plans.values());
  }

  /** Returns the turns that map the board to itself. */
  List<Target> turns() {
    Collection<Symmetry> group = Symmetry.of(board());
    if (group.contains(Symmetry.QUARTER_TURN)) {
      return List.of(Target.HALF_TURN, Target.QUARTER_TURN);
    }
    return group.contains(Symmetry.HALF_TURN) ? List.of(Target.HALF_TURN) : List.of();
  }
}
