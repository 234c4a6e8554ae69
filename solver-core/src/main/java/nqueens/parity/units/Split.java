package nqueens.parity.units;

import java.util.List;
import nqueens.parity.lines.RowGrid;

/**
 * Divides the count of one board into families of units. The order of families and units, and the
 * weights, are what a checkpoint relies on: changing any of them needs a new plan version.
 */
public interface Split {
  /** Lists the families in the order of their units. */
  List<Family> families();

  /**
   * Returns a family's row sets. Of two families with as many queens, one's lists of sets must be
   * prefixes of the other's: the counter keeps the partner placements of one family for the next.
   */
  RowGrid rows(Family family);

  /** Returns the terms of each of a family's units. */
  List<List<Term>> units(Family family);
}
