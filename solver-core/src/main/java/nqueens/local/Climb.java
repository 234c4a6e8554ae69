package nqueens.local;

import nqueens.board.Placement;
import nqueens.search.SearchEvent;

/**
 * Where a climb ended. The placement need not be a solution.
 *
 * <pre>{@code
 * Climb climb = HillClimber.DEFAULT.climb(Placement.of(0, 1, 2, 3), 1);
 * boolean solved = climb.end() == Climb.End.OPTIMUM; // true
 * }</pre>
 *
 * @param placement the last placement, which is also the best
 * @param fitness its score under the climber's fitness function
 * @param steps the moves made
 * @param end why the climb ended
 */
public record Climb(Placement placement, long fitness, long steps, End end) implements SearchEvent {
  /** Why a climb ends. */
  public enum End {
    /** The fitness cannot be beaten. */
    OPTIMUM,
    /** Every neighbour is worse. */
    LOCAL_OPTIMUM,
    /** No neighbour is better, and the sideways moves are used up. */
    PLATEAU,
    /** The climber's steps are used up. */
    STEP_LIMIT,
    /** The evaluations or the time are used up. */
    BUDGET
  }
}
