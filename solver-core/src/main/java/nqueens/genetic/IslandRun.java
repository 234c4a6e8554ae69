package nqueens.genetic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Deadline;
import nqueens.search.Meter;
import nqueens.search.SearchResult;
import nqueens.search.SearchStep;

/**
 * Leads islands through their epochs. The result depends on the model, the seed and the budget's
 * evaluations: not on the archipelago, the snapshots taken or the snapshot resumed from.
 */
public final class IslandRun {
  private final IslandModel model;
  private final Budget budget;
  private final Archipelago archipelago;
  private final int snapshotEvery;

  /** Prepares a run that gathers its islands once in {@code snapshotEvery} epochs. */
  public IslandRun(IslandModel model, Budget budget, Archipelago archipelago, int snapshotEvery) {
    Ranges.atLeast("snapshotEvery", snapshotEvery, 1);
    Ranges.atLeast("evaluations, with one for each island,", budget.evaluations(), model.islands());
    this.model = model;
    this.budget = budget;
    this.archipelago = archipelago;
    this.snapshotEvery = snapshotEvery;
  }

  /** Returns the random populations that a run begins with. */
  public IslandSnapshot start(int size, long seed, Cancellation cancellation) {
    List<Island> islands = new ArrayList<>();
    for (int index = 0; index < model.islands(); index++) {
      long share = Epoch.share(budget.evaluations(), model.islands(), index);
      Meter meter = new Meter(Budget.UNLIMITED.withEvaluations(share), cancellation);
      islands.add(new Breeder(model.algorithm(), size, seed, meter).populate(index));
    }
    return new IslandSnapshot(seed, islands, List.of(Census.of(islands, 0).step()));
  }

  /**
   * Runs from a snapshot to the end. If time runs out, the unfinished epoch is dropped.
   *
   * @param observer is told of the snapshot's history, then of each new epoch
   * @param store is given the snapshots that no limit has shaped, so any limit may be raised
   * @throws IllegalArgumentException if a limit would have ended the run before the snapshot
   */
  public SearchResult from(
      IslandSnapshot snapshot,
      Consumer<SearchStep> observer,
      Consumer<IslandSnapshot> store,
      Cancellation cancellation) {
    Deadline deadline = budget.start();
    Voyage voyage = new Voyage(snapshot, observer, store);
    if (snapshot.epoch() == 0 && voyage.isResumable()) {
      store.accept(snapshot);
    }
    Optional<String> limit = voyage.limit();
    archipelago.settle(snapshot.islands());
    try {
      while (limit.isEmpty() && !voyage.census.isSolved()) {
        voyage.advance(() -> cancellation.isRequested() || deadline.hasPassed());
        limit = deadline.hasPassed() ? voyage.limit().or(IslandRun::outOfTime) : voyage.limit();
      }
    } catch (CancellationException e) {
      if (cancellation.isRequested() || !deadline.hasPassed()) {
        throw e;
      }
      limit = outOfTime();
    }
    voyage.storeIfNew();
    Census census = voyage.census;
    return GeneticAlgorithm.result(census.leader().champion(), census.step(), limit.orElse(""));
  }

  private static Optional<String> outOfTime() {
    return Optional.of(Meter.OUT_OF_TIME);
  }

  /** The driver's state between epochs. */
  private final class Voyage {
    private final long seed;
    private final long epochLength;
    private final Consumer<SearchStep> observer;
    private final Consumer<IslandSnapshot> store;
    private final List<SearchStep> history = new ArrayList<>();
    private Census census;
    private long improvedAt;
    private int gatheredAt;

    Voyage(IslandSnapshot from, Consumer<SearchStep> observer, Consumer<IslandSnapshot> store) {
      this.seed = from.seed();
      this.epochLength = model.epochLength(from.size());
      this.observer = observer;
      this.store = store;
      this.census = Census.of(from.islands(), model.migrants());
      this.gatheredAt = from.epoch();
      for (SearchStep step : from.history()) {
        refuseIfPast(!history.isEmpty() && generationLimit().isPresent(), from);
        record(step);
      }
      refuseIfPast(epoch() > 0 && !isResumable(), from);
    }

    private static void refuseIfPast(boolean past, IslandSnapshot snapshot) {
      if (past) {
        SearchStep last = snapshot.history().get(snapshot.epoch());
        throw new IllegalArgumentException(
            ("The snapshot, at generation %s after %s evaluations, is past the limit on"
                    + " generations, evaluations or stagnation. Raise the limit to resume it.")
                .formatted(last.number(), last.evaluations()));
      }
    }

    Optional<String> limit() {
      return census.exhausted(budget.evaluations()) == model.islands()
          ? Optional.of(Meter.OUT_OF_EVALUATIONS)
          : generationLimit();
    }

    private Optional<String> generationLimit() {
      return model.algorithm().limitAt(history.get(epoch()).number(), improvedAt);
    }

    void advance(Cancellation cancellation) {
      if (epoch() - gatheredAt >= snapshotEvery) {
        archipelago.settle(gather());
      }
      long last = Math.min((epoch() + 1) * epochLength, model.algorithm().generations());
      Epoch next = new Epoch(model, seed, last, budget.evaluations());
      // Random founders are not worth sending.
      Topology topology = epoch() == 0 ? Topology.NONE : model.topology();
      census = new Census(archipelago.advance(next, census.arrivals(topology), cancellation));
      record(census.step());
    }

    void storeIfNew() {
      if (epoch() > gatheredAt && isResumable()) {
        gather();
      }
    }

    private List<Island> gather() {
      List<Island> islands = archipelago.gather();
      gatheredAt = epoch();
      if (isResumable()) {
        store.accept(new IslandSnapshot(seed, islands, history));
      }
      return islands;
    }

    boolean isResumable() {
      return epoch() * epochLength <= model.algorithm().generations()
          && census.exhausted(budget.evaluations()) == 0;
    }

    private void record(SearchStep step) {
      if (!history.isEmpty() && step.bestSoFar() > history.get(epoch()).bestSoFar()) {
        improvedAt = step.number();
      }
      history.add(step);
      observer.accept(step);
    }

    private int epoch() {
      return history.size() - 1;
    }
  }
}
