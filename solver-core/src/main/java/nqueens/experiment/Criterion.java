package nqueens.experiment;

import java.util.EnumSet;
import java.util.Set;

/** What ranks one run above another, in the order in which it is asked. */
public enum Criterion {
  /** A solved run is above an unsolved one. */
  SUCCESS,
  /** Of two solved runs, the one with fewer evaluations is above. */
  EVALUATIONS,
  /** Of two unsolved runs, the fitter is above. */
  FITNESS;

  /** Returns those that rank some run of one sample against some run of another. */
  static Set<Criterion> between(RunSample one, RunSample other) {
    boolean oneFails = one.solved() < one.runs();
    boolean otherFails = other.solved() < other.runs();
    Set<Criterion> criteria = EnumSet.noneOf(Criterion.class);
    if ((one.solved() > 0 && otherFails) || (other.solved() > 0 && oneFails)) {
      criteria.add(SUCCESS);
    }
    if (one.solved() > 0 && other.solved() > 0) {
      criteria.add(EVALUATIONS);
    }
    if (oneFails && otherFails) {
      criteria.add(FITNESS);
    }
    return criteria;
  }
}
