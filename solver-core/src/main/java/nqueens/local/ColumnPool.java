package nqueens.local;

import nqueens.search.Seeds;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The columns that have no queen yet, as bits in groups of 64.
 *
 * <p>The groups are in a random order, and draws come only from the first 32, the window. A slot is
 * a place in the window. From one row to the next, a group's diagonals move by just one bit, so the
 * window's diagonals stay in the cache at any board size.
 */
final class ColumnPool {
  private static final int WINDOW = 32;

  private final long[] unused;

  /** The groups that have an unused column are the first {@link #count}; the window comes first. */
  private final int[] groups;

  private int count;

  ColumnPool(int size, UniformRandomProvider random) {
    count = (size + Long.SIZE - 1) / Long.SIZE;
    groups = Seeds.permutation(count, random);
    unused = new long[count];
    for (int group = 0; group < count; group++) {
      unused[group] = group < size / Long.SIZE ? -1L : (1L << size) - 1;
    }
  }

  int groupCount() {
    return count;
  }

  /** Chooses a slot of the window from the high half of a random number. */
  int slot(long random) {
    return (int) (((random >>> 32) * Math.min(WINDOW, count)) >>> 32);
  }

  /** Returns the column that bit 0 of a slot stands for. */
  int firstColumn(int slot) {
    return groups[slot] * Long.SIZE;
  }

  long unused(int slot) {
    return unused[groups[slot]];
  }

  /** Removes a column from the pool, and returns it. */
  int take(int slot, int bit) {
    int group = groups[slot];
    unused[group] &= ~(1L << bit);
    if (unused[group] == 0) {
      groups[slot] = groups[--count];
    }
    return group * Long.SIZE + bit;
  }

  int takeAny() {
    return take(0, Long.numberOfTrailingZeros(unused(0)));
  }

  /**
   * Trades a slot's group for a random one. Otherwise the window would fill up with groups whose
   * columns are all attacked.
   */
  void replace(int slot, UniformRandomProvider random) {
    int other = random.nextInt(count);
    int group = groups[slot];
    groups[slot] = groups[other];
    groups[other] = group;
  }
}
