package nqueens.experiment;

import nqueens.support.Labels;

/** The measures of what a run spent. */
public enum Cost {
  EVALUATIONS,
  /** The generations, moves or starts, according to the method. */
  STEPS,
  SECONDS;

  double of(Trial trial) {
    return switch (this) {
      case EVALUATIONS -> (double) trial.evaluations();
      case STEPS -> (double) trial.last().number();
      case SECONDS -> trial.seconds();
    };
  }

  @Override
  public String toString() {
    return Labels.of(this);
  }
}
