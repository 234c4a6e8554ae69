package nqueens.genetic;

import java.util.List;
import nqueens.search.Cancellation;

/** Evolves the islands one after the other, on the calling thread. */
final class LocalArchipelago implements Archipelago {
  private List<Island> islands = List.of();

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
    islands =
        islands.stream()
            .map(
                island ->
                    epoch.evolve(island, arrivals.get(island.index()), operators, cancellation))
            .toList();
    return islands.stream()
        .map(island -> IslandReport.of(island, epoch.model().migrants()))
        .toList();
  }

  @Override
  public List<Island> gather() {
    return islands;
  }
}
