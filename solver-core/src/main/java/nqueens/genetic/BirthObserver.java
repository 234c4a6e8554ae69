package nqueens.genetic;

import java.util.Optional;
import nqueens.local.Climb;

/** Is told of each stage of each child. The arrays change afterwards. */
interface BirthObserver {
  BirthObserver NONE = new BirthObserver() {};

  default void drew(int rank) {}

  default void selected(Individual parent) {}

  default void crossed(int[] columns, int fromRow, int toRow) {}

  default void mutated(int[] columns) {}

  default void climbed(Climb climb) {}

  default void born(Individual child) {}

  /** Returns the birth that was kept for a listener, if any. */
  default Optional<Birth> example() {
    return Optional.empty();
  }
}
