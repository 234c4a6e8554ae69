package nqueens.genetic;

import java.util.List;
import nqueens.search.Cancellation;

/**
 * Holds the islands of one run and evolves them, in this JVM or on a cluster. Every list is in the
 * order of the islands.
 */
public interface Archipelago {
  /** Replaces the islands, and drops whatever was kept to recompute the old ones. */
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
    return onThreads(1);
  }

  /** Returns an archipelago in this JVM that evolves up to this many islands at once. */
  static Archipelago onThreads(int threads) {
    return new LocalArchipelago(threads);
  }
}
