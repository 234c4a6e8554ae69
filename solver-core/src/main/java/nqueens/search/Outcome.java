package nqueens.search;

import java.util.Optional;
import java.util.OptionalLong;
import nqueens.board.Board;
import nqueens.board.Fitness;
import nqueens.board.Placement;
import org.jspecify.annotations.Nullable;

/**
 * How a search ended. Only a placement that passed the check in {@link Solutions} is solved.
 *
 * <pre>{@code
 * Outcome outcome = new MinConflicts().run(100, 1).outcome();
 * if (outcome.isSolved()) {
 *   System.out.println(outcome.placement().orElseThrow());
 * } else {
 *   System.out.println(outcome.reason());
 * }
 * }</pre>
 */
public final class Outcome {
  /** The ways in which a search can end. */
  public enum State {
    /** The placement is a solution. */
    SOLVED,
    /** It is proven that no solution exists. */
    IMPOSSIBLE,
    /** The search reached a limit first. A solution may or may not exist. */
    OUT_OF_BUDGET
  }

  private final State state;
  private final @Nullable Placement placement;
  private final long fitness;
  private final long evaluations;
  private final String reason;

  private Outcome(
      State state, @Nullable Placement placement, long fitness, long evaluations, String reason) {
    this.state = state;
    this.placement = placement;
    this.fitness = fitness;
    this.evaluations = evaluations;
    this.reason = reason;
  }

  /**
   * Returns the outcome of a search that found a solution.
   *
   * @throws IllegalStateException if the placement does not solve the board
   */
  public static Outcome solved(Board board, Placement placement, long evaluations) {
    if (!Solutions.isSolution(board, placement)) {
      throw new IllegalStateException(
          "A search claimed a solution that fails the check, for N = " + board.size());
    }
    return new Outcome(State.SOLVED, placement, Fitness.optimum(board.size()), evaluations, "");
  }

  /** Returns the outcome of a search that proved that no solution exists. */
  public static Outcome impossible(String reason, long evaluations) {
    return new Outcome(State.IMPOSSIBLE, null, 0, evaluations, reason);
  }

  /** Returns the outcome of a search that gave up, with its best placement if it has one. */
  public static Outcome outOfBudget(String reason, @Nullable Placement best, long evaluations) {
    long fitness = best == null ? 0 : Fitness.score(best);
    return new Outcome(State.OUT_OF_BUDGET, best, fitness, evaluations, reason);
  }

  /** Returns how the search ended. */
  public State state() {
    return state;
  }

  /** Tells whether the search found a solution. */
  public boolean isSolved() {
    return state == State.SOLVED;
  }

  /**
   * Returns the solution, or else the best placement found. It is empty where no solution exists,
   * and where the time ran out on a board of over 2²⁰ rows before any placement was complete.
   */
  public Optional<Placement> placement() {
    return Optional.ofNullable(placement);
  }

  /** Returns the {@link Fitness} of the placement. */
  public OptionalLong fitness() {
    return placement == null ? OptionalLong.empty() : OptionalLong.of(fitness);
  }

  /** Returns the work done: placements and moves scored, or queens tried by an exact search. */
  public long evaluations() {
    return evaluations;
  }

  /** Says why the search ended without a solution, as a lower-case phrase. Empty if solved. */
  public String reason() {
    return reason;
  }

  @Override
  public String toString() {
    return state + (reason.isEmpty() ? "" : ": " + reason);
  }
}
