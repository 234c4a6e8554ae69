package nqueens.local;

import nqueens.board.Fitness;
import nqueens.board.Placement;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Meter;

/** {@link Fitness} as a fitness function. */
enum StandardFitness implements FitnessFunction {
  INSTANCE;

  @Override
  public long score(Placement placement) {
    return Fitness.score(placement);
  }

  @Override
  public long optimum(int size) {
    return Fitness.optimum(size);
  }

  @Override
  public Position at(Placement start) {
    return new LineCountPosition(start, new Meter(Budget.UNLIMITED, Cancellation.NEVER));
  }
}
