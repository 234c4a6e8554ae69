package nqueens.exact;

import java.util.Arrays;
import nqueens.search.Meter;

/**
 * The textbook search on bit masks: row by row, columns ascending, with no look ahead. A row's free
 * squares are {@code mask & ~(columns | leftward | rightward)}, where the two diagonal masks shift
 * by one bit for each row. A queen costs O(1), which makes it the fastest way to list a small
 * board.
 */
final class RowSearch implements Cursor {
  private final int[] masks;
  private final int[] queens;
  private final int[] untried;
  private final int[] held;
  private final int[] leftward;
  private final int[] rightward;
  private final BestCompletion best;
  private int row;

  /** Searches the board whose rows have these candidate columns. */
  RowSearch(int[] masks, BestCompletion best) {
    this.best = best;
    this.masks = Arrays.copyOf(masks, masks.length + 1);
    queens = new int[masks.length];
    untried = new int[masks.length + 1];
    held = new int[masks.length + 1];
    leftward = new int[masks.length + 1];
    rightward = new int[masks.length + 1];
    untried[0] = masks[0];
  }

  @Override
  public Halt advance(Meter meter, long allowance) {
    Halt halt = Halt.PAUSE;
    for (long left = allowance; halt == Halt.PAUSE && left > 0 && !meter.isExhausted(); ) {
      int batch = (int) Math.min(1 << 14, Math.min(left, meter.remaining()));
      int placed = place(batch, queens.length - Math.max(0, best.maxOpenRows()));
      if (row >= 0) {
        best.offerPartial(queens.length - row, this::columns);
      }
      meter.charge(placed, placed);
      left -= placed;
      halt = row < 0 ? Halt.END : row == queens.length ? Halt.SOLUTION : Halt.PAUSE;
    }
    return halt;
  }

  /**
   * Places queens until {@code stopRow} rows are filled, the tree ends or the limit is reached, and
   * returns how many.
   */
  private int place(int limit, int stopRow) {
    int at = row;
    int placed = 0;
    while (at >= 0 && placed < limit) {
      int queen = Integer.lowestOneBit(untried[at]);
      if (queen == 0) {
        at--;
        continue;
      }
      untried[at] ^= queen;
      queens[at] = queen;
      int columns = held[at] | queen;
      int left = (leftward[at] | queen) >>> 1;
      int right = (rightward[at] | queen) << 1;
      at++;
      held[at] = columns;
      leftward[at] = left;
      rightward[at] = right;
      untried[at] = masks[at] & ~(columns | left | right);
      placed++;
      if (at >= stopRow) {
        break;
      }
    }
    row = at;
    return placed;
  }

  @Override
  public int[] columns() {
    int[] columns = new int[queens.length];
    Arrays.setAll(columns, at -> at < row ? Integer.numberOfTrailingZeros(queens[at]) : -1);
    return columns;
  }
}
