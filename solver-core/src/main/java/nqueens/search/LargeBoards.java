package nqueens.search;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * Keeps a search on time where a single pass over the rows can take seconds.
 *
 * <p>Every such pass calls {@link #poll}. On a small board the pass goes on after the time is up,
 * so that there is always a placement to return. On a large board the poll throws {@link
 * OutOfTimeException}, and the search returns only what was complete by then.
 */
public final class LargeBoards {
  /** Up to this many rows, a pass takes some milliseconds at most. */
  public static final int MAX_SMALL_SIZE = 1 << 20;

  /** A power of two, and more work than a {@link Meter} lets pass without reading the clock. */
  public static final int ROWS_PER_POLL = 1 << 16;

  private LargeBoards() {}

  /** Starts a meter. On a large board, a charge throws once the time is up. */
  public static Meter meter(int size, Budget budget, Cancellation cancellation) {
    return new Meter(budget, cancellation, size > MAX_SMALL_SIZE);
  }

  /** Lets the meter read the clock and the cancellation, once in {@link #ROWS_PER_POLL} rows. */
  public static void poll(Meter meter, int row) {
    if ((row & (ROWS_PER_POLL - 1)) == ROWS_PER_POLL - 1) {
      meter.charge(0, ROWS_PER_POLL);
    }
  }

  /** Returns what {@link Seeds#permutation} does, and polls on the way. */
  public static int[] permutation(int size, UniformRandomProvider random, Meter meter) {
    return Seeds.permutation(size, random, row -> poll(meter, row));
  }

  /** Returns the result of a search whose time ran out before any placement was complete. */
  public static SearchResult noPlacement(long evaluations) {
    return new SearchResult(
        Outcome.outOfBudget(Meter.OUT_OF_TIME, null, evaluations),
        new SearchStep(0, evaluations, 0, PopulationStatistics.of(0)));
  }
}
