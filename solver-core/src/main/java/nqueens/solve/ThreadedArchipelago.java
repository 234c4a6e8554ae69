package nqueens.solve;

import java.util.ArrayList;
import java.util.List;
import nqueens.genetic.Archipelago;
import nqueens.genetic.Epoch;
import nqueens.genetic.Individual;
import nqueens.genetic.Island;
import nqueens.genetic.IslandReport;
import nqueens.genetic.Operators;
import nqueens.search.Cancellation;
import nqueens.search.TaskPool;

/** Islands in this JVM, which evolve on several threads at once. */
public final class ThreadedArchipelago implements Archipelago {
  private final int threads;
  private List<Island> islands = List.of();

  private ThreadedArchipelago(int threads) {
    this.threads = threads;
  }

  /** Returns an archipelago that evolves up to this many islands at once. */
  public static Archipelago on(int threads) {
    return threads == 1 ? Archipelago.inThisThread() : new ThreadedArchipelago(threads);
  }

  @Override
  public void settle(List<Island> newIslands) {
    islands = newIslands;
  }

  @Override
  public List<IslandReport> advance(
      Epoch epoch, List<List<Individual>> arrivals, Cancellation cancellation) {
    return advance(epoch, arrivals, Operators.STANDARD, cancellation);
  }

  @Override
  public List<IslandReport> advance(
      Epoch epoch,
      List<List<Individual>> arrivals,
      Operators operators,
      Cancellation cancellation) {
    List<Island> evolved = new ArrayList<>(islands);
    try (TaskPool<Island> pool = new TaskPool<>(threads)) {
      for (Island island : islands) {
        pool.submit(
            closed -> epoch.evolve(island, arrivals.get(island.index()), operators, closed));
      }
      pool.drain(cancellation, island -> evolved.set(island.index(), island));
    }
    islands = List.copyOf(evolved);
    return islands.stream()
        .map(island -> IslandReport.of(island, epoch.model().migrants()))
        .toList();
  }

  @Override
  public List<Island> gather() {
    return islands;
  }
}
