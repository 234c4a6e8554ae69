package nqueens.local;

import nqueens.board.Placement;
import nqueens.search.SearchEvent;

/**
 * One step of {@link HillClimbing}.
 *
 * @param kind how the placement was reached
 * @param placement the placement after the step
 * @param fitness its score under the climber's fitness function
 */
public record ClimbStep(Kind kind, Placement placement, long fitness) implements SearchEvent {
  /** How a climb reaches a placement. */
  public enum Kind {
    /** The first climb begins there. */
    START,
    /** A later climb begins there. */
    RESTART,
    /** A move raised the fitness. */
    UPHILL,
    /** A move left the fitness as it was. */
    SIDEWAYS
  }
}
