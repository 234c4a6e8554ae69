package nqueens.genetic;

import java.util.ArrayList;
import java.util.List;
import nqueens.search.Cancellation;
import nqueens.search.TaskPool;

/** Islands in this JVM. With one thread they evolve in turn on the caller's. */
final class LocalArchipelago implements Archipelago {
  private final int threads;
  private List<Island> islands = List.of();

  LocalArchipelago(int threads) {
    this.threads = threads;
  }

  @Override
  public void settle(List<Island> newIslands) {
    islands = newIslands;
  }

  @Override
  public List<IslandReport> advance(
      Epoch epoch, List<List<Individual>> arrivals, Cancellation cancellation) {
    List<Island> evolved = new ArrayList<>(islands);
    if (threads == 1) {
      evolved.replaceAll(
          island -> epoch.evolve(island, arrivals.get(island.index()), cancellation));
    } else {
      try (TaskPool<Island> pool = new TaskPool<>(threads)) {
        for (Island island : islands) {
          pool.submit(closed -> epoch.evolve(island, arrivals.get(island.index()), closed));
        }
        pool.drain(cancellation, island -> evolved.set(island.index(), island));
      }
    }
    islands = List.copyOf(evolved);
    return EpochReports.of(islands, epoch.model()).reports();
  }

  @Override
  public List<Island> gather() {
    return islands;
  }
}
