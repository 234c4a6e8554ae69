package nqueens.format.reading;

import java.util.Optional;
import java.util.OptionalInt;
import nqueens.support.BadInputException;
import nqueens.support.Setting;

/**
 * What the caller knows about a text of placements.
 *
 * @param size the N of the board; fewer queens then leave rows empty
 * @param base the number of the first row and column
 * @param form the only form to try
 */
public record Hints(OptionalInt size, OptionalInt base, Optional<PlacementForm> form) {
  /** Checks the base. */
  public Hints {
    if (base.orElse(0) >>> 1 != 0) {
      throw new BadInputException("%s must be 0 or 1, not %s", new Setting("base"), base.orElse(0));
    }
  }

  boolean allow(PlacementForm other) {
    return form.orElse(other) == other;
  }
}
