package nqueens.genetic;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import nqueens.genetic.Migration.Migrant;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Deadline;
import nqueens.search.LargeBoards;
import nqueens.search.Meter;
import nqueens.search.Ranges;
import nqueens.search.SearchListener;
import nqueens.search.SearchResult;
import nqueens.search.SearchStep;
import nqueens.support.BadInputException;
import nqueens.support.Setting;

/**
 * Runs the epochs of an {@link IslandModel}. The result depends on the model, the seed and the
 * budget's evaluations: not on the archipelago, the snapshots taken or the snapshot resumed from.
 */
public final class IslandRun {
  private final IslandModel model;
  private final Budget budget;
  private final int snapshotEvery;

  /** The budget's time, less what {@link #start} took. */
  private volatile Duration timeLeft;

  /** Prepares a run that gathers its islands once in {@code snapshotEvery} epochs. */
  public IslandRun(IslandModel model, Budget budget, int snapshotEvery) {

    Ranges.atLeast("snapshot-every", snapshotEvery, 1);
    if (budget.evaluations() < model.islands()) {
      throw new BadInputException(
          "%s, with one for each island, must be at least %s, not %s",
          new Setting("evaluations"), model.islands(), budget.evaluations());
    }
    this.model = model;
    this.budget = budget;
    this.snapshotEvery = snapshotEvery;
    this.timeLeft = budget.time();
  }

  /**
   * As {@link #IslandRun(IslandModel, Budget, int)}, with these operators in place of the model's.
   */
  public IslandRun(IslandModel model, Operators operators, Budget budget, int snapshotEvery) {
    this(model.withOperators(operators), budget, snapshotEvery);
  }

  /**
   * Returns the random populations that a run begins with. The time that this takes counts against
   * the budget. If the time runs out, individuals or whole islands are missing: such a snapshot is
   * not {@linkplain #isWithinLimits within the limits}, and {@link #from} ends on it at once.
   */
  public IslandSnapshot start(int size, long seed, Cancellation cancellation) {
    Deadline deadline = budget.start();
    List<Island> islands = new ArrayList<>();
    for (int index = 0; index < model.islands() && (index == 0 || !deadline.hasPassed()); index++) {
      long share = Epoch.share(budget.evaluations(), model.islands(), index);
      Meter meter = LargeBoards.meter(size, new Budget(share, deadline.remaining()), cancellation);
      new Breeder(model.algorithm(), size, seed, meter).populate(index).ifPresent(islands::add);
    }
    SearchStep step =
        islands.isEmpty()
            ? LargeBoards.noPlacement(0).last()
            : EpochReports.of(islands, model).step();
    timeLeft = deadline.remaining();
    return new IslandSnapshot(seed, islands, List.of(step));
  }

  /**
   * Tells whether no limit of this run would have acted before a snapshot. Only such a snapshot is
   * worth storing: a run with higher limits passes through it too.
   */
  public boolean isWithinLimits(IslandSnapshot snapshot) {
    if (!isFullyPopulated(snapshot)) {
      return false;
    }
    History history = new History();
    for (SearchStep step : snapshot.history().subList(0, snapshot.epoch())) {
      history.add(step);
      if (history.limit().isPresent()) {
        return false;
      }
    }
    long generations = (long) snapshot.epoch() * model.epochLength(snapshot.size());
    return generations <= model.algorithm().generations()
        && EpochReports.of(snapshot.islands(), model).exhausted(budget.evaluations()) == 0;
  }

  /**
   * Runs to the end from the {@link #start}, or from a snapshot that {@link #isWithinLimits}. If
   * time runs out, the unfinished epoch is dropped.
   *
   * @param listener is told of the steps of the snapshot's history, then of each new epoch
   * @param store is given each new snapshot that is within the limits
   */
  public SearchResult from(
      IslandSnapshot snapshot,
      Archipelago archipelago,
      SearchListener listener,
      Consumer<IslandSnapshot> store,
      Cancellation cancellation) {

    if (!isFullyPopulated(snapshot)) {
      snapshot.history().forEach(listener::onStep);
      return endBeforeFirstEpoch(snapshot.islands(), listener);
    }
    Deadline deadline = budget.withTime(timeLeft).start();
    RunState state = new RunState(snapshot, archipelago, listener, store);
    try {
      while (!state.reports.isSolved() && state.limit().isEmpty() && !deadline.hasPassed()) {
        state.advance(() -> cancellation.isRequested() || deadline.hasPassed());
      }
    } catch (CancellationException e) {
      if (cancellation.isRequested() || !deadline.hasPassed()) {
        throw e;
      }
    }
    state.storeIfNew();
    return state.reports.result(state.limit().orElse(Meter.OUT_OF_TIME));
  }

  private boolean isFullyPopulated(IslandSnapshot snapshot) {
    int population = model.algorithm().breeding().population();
    return snapshot.islands().size() == model.islands()
        && snapshot.islands().stream()
            .allMatch(island -> island.individuals().size() == population);
  }

  /** Returns the result of a run whose budget ended in {@link #start}. */
  private SearchResult endBeforeFirstEpoch(List<Island> islands, SearchListener listener) {
    if (islands.isEmpty()) {
      return LargeBoards.noPlacement(0);
    }
    EpochReports reports = EpochReports.of(islands, model);
    reports.tell(listener, 0);
    boolean spent = reports.step().evaluations() >= budget.evaluations();
    return reports.result(spent ? Meter.OUT_OF_EVALUATIONS : Meter.OUT_OF_TIME);
  }

  /** The epochs so far, and the limits that follow from them. */
  private final class History {
    private final List<SearchStep> steps = new ArrayList<>();
    private long improvedAt;

    void add(SearchStep step) {
      if (!steps.isEmpty() && step.bestSoFar() > steps.get(epoch()).bestSoFar()) {
        improvedAt = step.number();
      }
      steps.add(step);
    }

    Optional<String> limit() {
      return model.algorithm().limitAt(steps.get(epoch()).number(), improvedAt);
    }

    int epoch() {
      return steps.size() - 1;
    }
  }

  /** The driver's state between epochs. */
  private final class RunState {
    private final long seed;
    private final long epochLength;
    private final Archipelago archipelago;
    private final SearchListener listener;
    private final Consumer<IslandSnapshot> store;
    private final History history = new History();
    private EpochReports reports;
    private int gatheredAt;

    RunState(
        IslandSnapshot from,
        Archipelago archipelago,
        SearchListener listener,
        Consumer<IslandSnapshot> store) {
      this.seed = from.seed();
      this.epochLength = model.epochLength(from.size());
      this.archipelago = archipelago;
      this.listener = listener;
      this.store = store;
      this.reports = EpochReports.of(from.islands(), model);
      this.gatheredAt = from.epoch();
      from.history().forEach(this::record);
      reports.tell(listener, from.epoch());
      archipelago.settle(from.islands());
    }

    Optional<String> limit() {
      return reports.exhausted(budget.evaluations()) == model.islands()
          ? Optional.of(Meter.OUT_OF_EVALUATIONS)
          : history.limit();
    }

    void advance(Cancellation cancellation) {
      if (history.epoch() - gatheredAt >= snapshotEvery) {
        archipelago.settle(gather());
      }
      long last = Math.min((history.epoch() + 1) * epochLength, model.algorithm().generations());
      Epoch next = new Epoch(model, seed, last, budget.evaluations());
      // No migration before the first epoch: the populations are still random.
      Topology topology = history.epoch() == 0 ? Topology.NONE : model.topology();
      List<List<Migrant>> arrivals = reports.arrivals(topology, budget.evaluations(), cancellation);
      List<List<Individual>> newcomers =
          arrivals.stream().map(group -> group.stream().map(Migrant::individual).toList()).toList();
      reports =
          new EpochReports(archipelago.advance(next, newcomers, cancellation), model.algorithm());
      // Only now, because the time limit drops an unfinished epoch with its migration.
      if (listener.wantsEvents() && !arrivals.stream().allMatch(List::isEmpty)) {
        listener.onEvent(new Migration(history.epoch(), arrivals));
      }
      reports.tell(listener, history.epoch() + 1);
      record(reports.step());
    }

    void storeIfNew() {
      if (history.epoch() > gatheredAt) {
        gather();
      }
    }

    private List<Island> gather() {
      IslandSnapshot snapshot = new IslandSnapshot(seed, archipelago.gather(), history.steps);
      gatheredAt = history.epoch();
      if (isWithinLimits(snapshot)) {
        store.accept(snapshot);
      }
      return snapshot.islands();
    }

    private void record(SearchStep step) {
      history.add(step);
      listener.onStep(step);
    }
  }
}
