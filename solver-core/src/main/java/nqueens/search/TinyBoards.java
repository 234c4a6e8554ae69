package nqueens.search;

import java.util.Optional;
import nqueens.board.Fitness;
import nqueens.board.Placement;

/** Keeps a random method from searching for ever on a plain board that has no solution. */
final class TinyBoards {
  /** Every plain board from this size up has a solution. */
  private static final int MIN_ALWAYS_SOLVABLE_SIZE = 4;

  private TinyBoards() {}

  /** Scores every placement on a tiny board, and returns the proof if none is a solution. */
  static Optional<SearchResult> refute(int size) {
    if (size >= MIN_ALWAYS_SOLVABLE_SIZE) {
      return Optional.empty();
    }
    int placements = (int) Math.pow(size, size);
    long best = 0;
    for (int number = 0; number < placements; number++) {
      int[] columns = new int[size];
      for (int row = 0, digits = number; row < size; row++, digits /= size) {
        columns[row] = digits % size;
      }
      best = Math.max(best, Fitness.score(Placement.owning(columns)));
    }
    if (best == Fitness.optimum(size)) {
      return Optional.empty();
    }
    return Optional.of(
        new SearchResult(
            Outcome.impossible("every placement has queens that attack each other", placements),
            new SearchStep(0, placements, best, PopulationStatistics.of(best))));
  }
}
