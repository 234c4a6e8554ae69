package nqueens.genetic;

import java.util.List;
import nqueens.search.SearchEvent;

/**
 * The migrants that islands took in between two epochs.
 *
 * @param afterEpoch the epoch before
 * @param arrivals for each island, those who replaced its worst individuals
 */
public record Migration(int afterEpoch, List<List<Migrant>> arrivals) implements SearchEvent {
  /** A copy of one of an island's best individuals, and that island's number, from 0. */
  public record Migrant(int origin, Individual individual) {}
}
