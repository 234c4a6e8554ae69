package nqueens.genetic;

import java.util.List;
import nqueens.search.Cancellation;

/** Where the islands of one run live. Every list is in the order of the islands. */
public interface Archipelago {
  /** Takes these islands in place of any before, and forgets how those came about. */
  void settle(List<Island> islands);

  /**
   * Evolves each island through an epoch, and returns the reports.
   *
   * @throws java.util.concurrent.CancellationException on request, with the islands as they were
   */
  List<IslandReport> advance(
      Epoch epoch, List<List<Individual>> arrivals, Cancellation cancellation);

  /** Fetches the islands. */
  List<Island> gather();

  /** Returns an archipelago that evolves its islands in turn on the calling thread. */
  static Archipelago inThisThread() {
    return new LocalArchipelago();
  }
}
