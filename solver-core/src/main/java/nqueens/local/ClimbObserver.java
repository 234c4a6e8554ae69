package nqueens.local;

import java.util.function.ObjLongConsumer;
import nqueens.search.Meter;
import nqueens.search.PopulationStatistics;
import nqueens.search.SearchListener;
import nqueens.search.SearchStep;

/** Tells a listener of the steps of all climbs in a search. A restart counts as one step. */
final class ClimbObserver implements ObjLongConsumer<Position> {
  private final Meter meter;
  private final SearchListener listener;
  private long number = -1;
  private long best = Long.MIN_VALUE;
  private long latest;
  private boolean climbing;

  ClimbObserver(Meter meter, SearchListener listener) {
    this.meter = meter;
    this.listener = listener;
  }

  @Override
  public void accept(Position position, long fitness) {
    number++;
    if (listener.wantsEvents()) {
      listener.onEvent(new ClimbStep(kindOfStepTo(fitness), position.placement(), fitness));
    }
    climbing = true;
    best = Math.max(best, fitness);
    latest = fitness;
    listener.onStep(last());
  }

  void ended(Climb climb) {
    climbing = false;
    if (listener.wantsEvents()) {
      listener.onEvent(climb);
    }
  }

  SearchStep last() {
    return new SearchStep(number, meter.evaluations(), best, PopulationStatistics.of(latest));
  }

  private ClimbStep.Kind kindOfStepTo(long fitness) {
    if (!climbing) {
      return number == 0 ? ClimbStep.Kind.START : ClimbStep.Kind.RESTART;
    }
    return fitness == latest ? ClimbStep.Kind.SIDEWAYS : ClimbStep.Kind.UPHILL;
  }
}
