package nqueens.internal.parity.units;

import java.util.List;
import nqueens.internal.parity.lines.RowGrid;

/**
 * Divides the count of one board into families of units. The order of families and units, and the
 * weights, are what a checkpoint relies on: changing any of them needs a new plan version.
 */
public interface Split {
  List<Family> families();

  /**
   * Returns a family's row sets. Those of a later family of as many queens are a prefix of them, so
   * placements listed for one serve the next.
   */
  RowGrid rows(Family family);

  /** Returns the terms of each of a family's units. */
  List<List<Term>> units(Family family);
}
