package nqueens.exact;

import java.util.Optional;
import nqueens.board.Square;
import nqueens.search.SearchEvent;

/**
 * One step of {@link Backtracking#follow}.
 *
 * @param action what was done
 * @param square where it was done
 * @param attacker the topmost queen that attacks a rejected square. It is empty for the other
 *     actions, and for a square that the board keeps empty
 */
public record BacktrackStep(Action action, Square square, Optional<Square> attacker)
    implements SearchEvent {
  /** What backtracking does with a square. */
  public enum Action {
    /** It is free, and gets a queen. */
    PLACE,
    /** It is attacked, or must stay empty. */
    REJECT,
    /** Its queen is taken back, because the next row has no square left to try. */
    UNDO
  }
}
