package nqueens.format.reading.placement;

import nqueens.format.reading.Skipped;
import nqueens.support.BadInputException;

/** Where a recogniser reports what it reads: to a trial on the sample, or to the caller. */
interface Findings {
  /** The most attacks that one wrong number adds to a solution. */
  int ATTACKS_OF_ONE_ERROR = 3;

  void add(Draft draft);

  /** Reports something that the form cannot account for. A trial goes on, to see how bad it is. */
  void fault(BadInputException cause);

  /** Reports that the form is so unusual that it counts only with at most this many attacks. */
  void unlikely(int maxAttacks);

  Skipped skipped();
}
