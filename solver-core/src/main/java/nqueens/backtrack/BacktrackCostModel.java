package nqueens.backtrack;

import java.util.Random;

/**
 * Predicts the time of a search by Knuth's estimate: a random walk from the root, where each node
 * stands for the product of the branching factors above it. The seed is fixed, and {@link Random}
 * gives the same stream on every JDK, so a board always gets the same prediction.
 *
 * <p>It follows the search and may be retuned with it, because no unit's number depends on it.
 */
final class BacktrackCostModel {
  private static final int WALKS = 1000;
  private static final double SECONDS_PER_ROW_SCANNED = 4e-9;
  private static final double SECONDS_PER_BRANCH = 24e-9;
  private static final double SECONDS_PER_BATCH_CALL = 640e-9;
  private static final double SECONDS_PER_BATCH_NODE = 6.4e-9;

  private BacktrackCostModel() {}

  /** Returns the seconds that one core takes for a whole tree. */
  static double seconds(SearchTree tree) {
    long starts = tree.prefixes(1);
    Random random = new Random(0);
    Prefix prefix = tree.newPrefix();
    int batchRows = BitboardSearch.batchRows(tree.target());
    double sum = 0;
    for (int walk = 0; walk < WALKS && starts > 0; walk++) {
      if (tree.load(1, walk * starts / WALKS, prefix) > 0) {
        sum += walk(prefix.position(), batchRows, random);
      }
    }
    return sum / WALKS * starts;
  }

  private static double walk(BitboardPosition position, int batchRows, Random random) {
    double seconds = 0;
    double nodes = 1;
    while (nodes > 0 && Integer.bitCount(position.openRows()) > batchRows) {
      int open = Integer.bitCount(position.openRows());
      seconds += nodes * (SECONDS_PER_BRANCH + open * SECONDS_PER_ROW_SCANNED);
      long branch = BitboardSearch.branch(position);
      nodes *= placeAtRandom(position, (int) (branch >>> Integer.SIZE), (int) branch, random);
    }
    if (nodes == 0 || position.openRows() == 0) {
      return seconds;
    }
    seconds += nodes * SECONDS_PER_BATCH_CALL;
    int[] rows = new int[batchRows];
    int levels = BatchKernel.order(position, rows);
    for (int level = 0; level < levels - 1 && nodes > 0; level++) {
      nodes *= placeAtRandom(position, rows[level], position.free(rows[level]), random);
      seconds += nodes * SECONDS_PER_BATCH_NODE;
    }
    return seconds;
  }

  /** Places a queen on one of the squares, if there is one. Returns their number. */
  private static int placeAtRandom(BitboardPosition position, int row, int squares, Random random) {
    int choices = Integer.bitCount(squares);
    if (choices > 0) {
      position.toggle(row, BitboardPosition.columnOfRank(squares, random.nextInt(choices)));
    }
    return choices;
  }
}
