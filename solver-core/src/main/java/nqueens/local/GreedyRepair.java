package nqueens.local;

import nqueens.search.Meter;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * One start of min-conflicts. It turns a shuffled permutation into a solution, row by row.
 *
 * <p>The queens of the settled rows never attack each other, so one bit for each diagonal is enough
 * and the tables of ten million queens fit the processor's cache. The columns of the later rows are
 * the pool that the next row draws from.
 */
final class GreedyRepair {
  private static final int MAX_DRAWS = 128;
  private static final int MAX_SWAPS = 8192;

  private final int[] columns;
  private final int last;
  private final long[] sums;
  private final long[] differences;
  private final UniformRandomProvider random;
  private final Meter meter;
  private int cursor;

  GreedyRepair(int[] columns, UniformRandomProvider random, Meter meter) {
    this.columns = columns;
    this.last = columns.length - 1;
    this.sums = new long[2 * last / Long.SIZE + 1];
    this.differences = new long[sums.length];
    this.random = random;
    this.meter = meter;
  }

  /** Tells whether every row was settled. The columns stay a permutation either way. */
  boolean settleAll() {
    for (int row = 0; row <= last; row++) {
      if (meter.isExhausted() || !(draw(row) || repair(row))) {
        return false;
      }
    }
    return true;
  }

  /** Looks in the pool for a column where nothing attacks this row's queen. */
  private boolean draw(int row) {
    int limit = (int) Math.min(Math.min(MAX_DRAWS, last - row + 1), meter.remaining());
    // The pool is already shuffled, so walking round it is as good as jumping, and misses no cache.
    int candidate = Math.max(cursor, row);
    for (int draws = 1; draws <= limit; draws++) {
      candidate = candidate < last ? candidate + 1 : row;
      if (isFree(row, columns[candidate])) {
        swap(row, candidate);
        toggle(row);
        cursor = candidate;
        meter.charge(draws, draws);
        return true;
      }
    }
    meter.charge(limit, limit);
    return false;
  }

  /**
   * Swaps the one attacked queen with settled ones. A swap stands if it leaves at most one of the
   * two attacked, so the conflict wanders until a swap frees both.
   */
  private boolean repair(int newest) {
    int attacked = newest;
    long limit = Math.min(MAX_SWAPS, 16L * newest);
    for (int swaps = 0; swaps < limit && !meter.isExhausted(); swaps++) {
      meter.charge(1, 1);
      int other = random.nextInt(newest);
      other += other >= attacked ? 1 : 0;
      toggle(other);
      swap(attacked, other);
      if (settle(attacked)) {
        if (settle(other)) {
          return true;
        }
        attacked = other;
      } else if (!settle(other)) {
        swap(attacked, other);
        toggle(other);
      }
    }
    return false;
  }

  private boolean settle(int row) {
    boolean free = isFree(row, columns[row]);
    if (free) {
      toggle(row);
    }
    return free;
  }

  private boolean isFree(int row, int column) {
    int sum = row + column;
    int difference = row - column + last;
    return ((sums[sum >>> 6] >>> sum | differences[difference >>> 6] >>> difference) & 1) == 0;
  }

  private void toggle(int row) {
    int sum = row + columns[row];
    int difference = row - columns[row] + last;
    sums[sum >>> 6] ^= 1L << sum;
    differences[difference >>> 6] ^= 1L << difference;
  }

  private void swap(int row, int otherRow) {
    int column = columns[row];
    columns[row] = columns[otherRow];
    columns[otherRow] = column;
  }
}
