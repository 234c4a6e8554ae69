package nqueens.exact;

import java.util.Optional;
import java.util.Random;
import nqueens.board.Board;
import nqueens.search.Meter;

/**
 * A shortcut for a large, roomy board, in linear time: place all but the last queens at random, and
 * search for those alone. It can find a solution, but never proves that there is none.
 */
final class HeadStart {
  private static final int ROWS_TO_SEARCH = 256;
  private static final int TRIES_PER_ROW = 256;
  private static final int ATTEMPTS = 8;
  private static final int ALLOWANCE = 50 * ROWS_TO_SEARCH;

  private HeadStart() {}

  /** Returns the columns of a solution, if one of a few attempts finds it. */
  static Optional<int[]> solve(Board board, Meter meter) {
    if (board.size() - board.queens().size() <= ROWS_TO_SEARCH) {
      return Optional.empty();
    }
    Random random = new Random(0);
    for (int attempt = 0; attempt < ATTEMPTS && !meter.isExhausted(); attempt++) {
      Occupancy occupancy = new Occupancy(board, board.queens());
      if (scatter(occupancy, random, meter)) {
        Cursor rest =
            new LineSearch(new CountedPosition(occupancy, meter), LineSearch.Order.SCATTERED);
        if (rest.advance(meter, ALLOWANCE) == Cursor.Halt.SOLUTION) {
          return Optional.of(rest.columns());
        }
      }
    }
    return Optional.empty();
  }

  /** Tells whether few enough rows are left. A row where no try succeeds is left too. */
  private static boolean scatter(Occupancy occupancy, Random random, Meter meter) {
    OpenSet rows = occupancy.rows();
    OpenSet columns = occupancy.columns();
    int skipped = 0;
    for (int row = 0; row < occupancy.size() && rows.size() > ROWS_TO_SEARCH; row++) {
      for (int tries = 0; rows.contains(row) && tries < TRIES_PER_ROW; tries++) {
        int column = columns.get(random.nextInt(columns.size()));
        if (occupancy.isClear(row, column)) {
          occupancy.place(row, column);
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
