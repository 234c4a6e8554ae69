package nqueens.local;

import java.util.List;
import nqueens.board.Square;
import nqueens.search.SearchEvent;

/**
 * What {@link MinConflicts} did for one row.
 *
 * @param kind how the row ended
 * @param square where its queen stands now
 * @param moved where the earlier queens that a repair has moved stand now
 */
public record RepairStep(Kind kind, Square square, List<Square> moved) implements SearchEvent {
  /** How a row can end. */
  public enum Kind {
    /** A free square was drawn. */
    FREE,
    /** None was drawn, and swaps with earlier queens removed every attack. */
    REPAIRED,
    /** An attack remains, so this start is given up. */
    FAILED
  }
}
