package nqueens.exact;

import java.util.Optional;
import java.util.Random;
import nqueens.board.Board;
import nqueens.search.Meter;
import nqueens.search.Outcome;

/**
 * A shortcut for a large board with few constraints: it places all but 256 queens on random free
 * squares, in O(n), and searches for the rest alone. It can find a solution, but never proves that
 * there is none.
 */
final class RandomPrefill {
  private static final int ROWS_TO_SEARCH = 256;
  private static final int TRIES_PER_ROW = 256;
  private static final int ATTEMPTS = 8;
  private static final int MAX_QUEENS_PER_ATTEMPT = 50 * ROWS_TO_SEARCH;

  private RandomPrefill() {}

  /** Returns a solution, if one of a few attempts finds it. */
  static Optional<Outcome> solve(ExactRun run) {
    Board board = run.board();
    Meter meter = run.meter();
    if (board.size() - board.queens().size() <= ROWS_TO_SEARCH) {
      return Optional.empty();
    }
    Random random = new Random(0);
    for (int attempt = 0; attempt < ATTEMPTS && !meter.isExhausted(); attempt++) {
      Occupancy occupancy = new Occupancy(board, meter);
      if (placeAtRandom(occupancy, random, run)) {
        Cursor rest =
            new LineSearch(
                new FreeSquareCounts(occupancy, meter), LineSearch.Order.RANDOM_OFFSET, run.best());
        if (rest.advance(meter, MAX_QUEENS_PER_ATTEMPT) == Cursor.Halt.SOLUTION) {
          return Optional.of(run.outcome(rest, Cursor.Halt.SOLUTION));
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Fills rows from the top, and tells whether few enough are left for the search. A row where no
   * try finds a free square stays open.
   */
  private static boolean placeAtRandom(Occupancy occupancy, Random random, ExactRun run) {
    Meter meter = run.meter();
    OpenSet rows = occupancy.rows();
    OpenSet columns = occupancy.columns();
    int skipped = 0;
    for (int row = 0; row < occupancy.size() && rows.size() > ROWS_TO_SEARCH; row++) {
      for (int tries = 0; rows.contains(row) && tries < TRIES_PER_ROW; tries++) {
        int column = columns.get(random.nextInt(columns.size()));
        if (occupancy.isClear(row, column)) {
          occupancy.place(row, column);
          run.best().offerPartial(rows.size(), occupancy::columnsByRow);
          meter.charge(1, tries + 1L);
        }
      }
      skipped += rows.contains(row) ? 1 : 0;
      if (skipped > ROWS_TO_SEARCH || meter.isExhausted()) {
        return false;
      }
    }
    return true;
  }
}
