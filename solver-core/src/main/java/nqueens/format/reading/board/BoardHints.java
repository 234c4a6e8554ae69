package nqueens.format.reading.board;

import java.util.Optional;
import java.util.OptionalInt;
import nqueens.support.BadInputException;
import nqueens.support.Setting;

/**
 * What the caller knows about a board file.
 *
 * @param size the N that it must have
 * @param firstDiagonals how many of its barred diagonals to keep
 * @param form the only form to try
 */
public record BoardHints(OptionalInt size, OptionalInt firstDiagonals, Optional<BoardForm> form) {
  static final Setting FIRST_DIAGONALS = new Setting("first-diagonals");

  static BadInputException noDiagonals() {
    return new BadInputException("%s needs a file that has diags", FIRST_DIAGONALS);
  }

  boolean allow(BoardForm other) {
    return form.orElse(other) == other;
  }
}
