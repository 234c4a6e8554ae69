package nqueens.backtrack;

import nqueens.plan.Target;
import nqueens.search.Cancellation;

/**
 * Counts the completions of a prefix without allocating. While many rows are open, it pays to look
 * at them all and branch on the tightest: the one with the fewest free squares. The last rows hold
 * nearly all the nodes, and go to {@link BatchKernel}.
 */
final class BitboardSearch {
  private static final int POLL_INTERVAL = 1 << 10;

  private final BatchKernel kernel = new BatchKernel();

  /** How many open rows the batch kernel takes. It cannot place a queen's images. */
  private final int batchRows;

  private int nodes;

  BitboardSearch(Target target) {
    batchRows = target == Target.ALL ? BatchKernel.MAX_ROWS : 0;
  }

  /**
   * Returns the row to branch on in the high half, and its squares to try in the low half. That is
   * the tightest row with all its free squares, or the only free square of some column. There are
   * no squares if any open row or column has none free.
   */
  private static long branch(BitboardPosition position) {
    int once = 0;
    int twice = 0;
    int tightest = Integer.MAX_VALUE;
    for (int rows = position.openRows(); rows != 0; rows &= rows - 1) {
      int row = Integer.numberOfTrailingZeros(rows);
      int free = position.free(row);
      twice |= once & free;
      once |= free;
      tightest = Math.min(tightest, Integer.bitCount(free) * Integer.SIZE + row);
    }
    if (once != position.openColumns()) {
      return 0;
    }
    int row = tightest % Integer.SIZE;
    int squares = position.free(row);
    if (once != twice && Integer.bitCount(squares) > 1) {
      squares = Integer.lowestOneBit(once & ~twice);
      row = rowWith(position, squares);
    }
    return (long) row << Integer.SIZE | Integer.toUnsignedLong(squares);
  }

  long count(Prefix prefix, Cancellation cancellation) {
    return count(prefix.position(), cancellation);
  }

  private long count(BitboardPosition position, Cancellation cancellation) {
    if (position.openRows() == 0) {
      return 1;
    }
    if (Integer.bitCount(position.openRows()) <= batchRows) {
      cancellation.check();
      return kernel.count(position);
    }
    if (++nodes % POLL_INTERVAL == 0) {
      cancellation.check();
    }
    long branch = branch(position);
    int row = (int) (branch >>> Integer.SIZE);
    long total = 0;
    for (int squares = (int) branch; squares != 0; squares &= squares - 1) {
      int column = Integer.numberOfTrailingZeros(squares);
      position.toggle(row, column);
      total = Math.addExact(total, count(position, cancellation));
      position.toggle(row, column);
    }
    return total;
  }

  private static int rowWith(BitboardPosition position, int column) {
    int rows = position.openRows();
    while ((position.free(Integer.numberOfTrailingZeros(rows)) & column) == 0) {
      rows &= rows - 1;
    }
    return Integer.numberOfTrailingZeros(rows);
  }
}
