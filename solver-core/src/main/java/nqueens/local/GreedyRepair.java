package nqueens.local;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.board.Placement;
import nqueens.board.Square;
import nqueens.search.LargeBoards;
import nqueens.search.Meter;
import nqueens.search.SearchListener;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * One start of {@link MinConflicts}. A row is settled once its queen and all earlier ones are free
 * of attack.
 *
 * <p>Settled queens never share a diagonal, so one bit for each diagonal is enough. In both bit
 * tables the index rises by one with the column, so 64 consecutive bits test 64 squares of a row at
 * once.
 */
final class GreedyRepair {
  private static final int MAX_DRAWS = 256;
  private static final int MAX_SWAPS = 8192;

  /** One failed draw in this many replaces its group, which costs a few cache misses. */
  private static final int REPLACE_ONE_IN = 2;

  /**
   * {@link #complete} shuffles within this many rows. A full shuffle would miss the cache, and take
   * longer than solving.
   */
  private static final int SHUFFLE_WINDOW = 4096;

  private final int[] columns;
  private final int last;
  private final ColumnPool pool;
  private final long[] sums;
  private final long[] differences;
  private final UniformRandomProvider random;
  private final Meter meter;
  private int filledRows;

  GreedyRepair(int size, UniformRandomProvider random, Meter meter) {
    this.columns = new int[size];
    this.last = columns.length - 1;
    this.pool = new ColumnPool(columns.length, random);
    // Padded, so that 64 bits can be read from the last diagonal on.
    this.sums = new long[2 * last / Long.SIZE + 2];
    this.differences = new long[sums.length];
    this.random = random;
    this.meter = meter;
  }

  /** Settles row after row, until a repair fails or the meter runs out. Tells whether all are. */
  boolean settleAll(SearchListener listener) {
    int row = 0;
    for (; row <= last && listener.wantsEvents(); row++) {
      RepairStep step = settleAndDescribe(row);
      listener.onEvent(step);
      if (step.kind() == RepairStep.Kind.FAILED) {
        filledRows = row + 1;
        return false;
      }
    }
    return settleFrom(row);
  }

  private RepairStep settleAndDescribe(int row) {
    if (draw(row)) {
      return new RepairStep(RepairStep.Kind.FREE, queenOf(row), List.of());
    }
    int[] before = Arrays.copyOf(columns, row);
    columns[row] = pool.takeAny();
    RepairStep.Kind kind = repair(row) ? RepairStep.Kind.REPAIRED : RepairStep.Kind.FAILED;
    List<Square> moved =
        IntStream.range(0, row)
            .filter(at -> columns[at] != before[at])
            .mapToObj(this::queenOf)
            .toList();
    return new RepairStep(kind, queenOf(row), moved);
  }

  private Square queenOf(int row) {
    return new Square(row, columns[row]);
  }

  private boolean settleFrom(int firstRow) {
    for (int row = firstRow; row <= last; row++) {
      if (!draw(row)) {
        columns[row] = pool.takeAny();
        if (!repair(row)) {
          filledRows = row + 1;
          return false;
        }
      }
    }
    filledRows = columns.length;
    return true;
  }

  /** Gives the rows that have no queen the unused columns, in a random order. Call it last. */
  Placement complete() {
    for (int row = filledRows; row <= last; row++) {
      LargeBoards.poll(meter, row);
      columns[row] = pool.takeAny();
      swap(row, random.nextInt(Math.max(filledRows, row - SHUFFLE_WINDOW), row + 1));
    }
    return Placement.owning(columns);
  }

  /**
   * Looks for a free square, 64 columns at a time. It counts an evaluation for each unused column
   * up to the first free one, as if it had tried them one by one.
   */
  private boolean draw(int row) {
    int limit = Math.min(MAX_DRAWS, 4 * pool.groupCount() - 3);
    for (int draws = 0; draws < limit && !meter.isExhausted(); draws++) {
      long chance = random.nextLong();
      int slot = pool.slot(chance);
      int first = pool.firstColumn(slot);
      long attacked = bitsFrom(sums, first + row) | bitsFrom(differences, first - row + last);
      int turn = (int) chance & (Long.SIZE - 1);
      long unused = Long.rotateRight(pool.unused(slot), turn);
      long free = unused & ~Long.rotateRight(attacked, turn);
      long tried = Long.bitCount(unused & (free ^ (free - 1)));
      long allowed = Math.min(tried, meter.remaining());
      meter.charge(allowed, 1);
      if (free != 0 && allowed == tried) {
        columns[row] = pool.take(slot, (Long.numberOfTrailingZeros(free) + turn) % Long.SIZE);
        toggle(row);
        return true;
      }
      if ((chance >>> 6) % REPLACE_ONE_IN == 0) {
        pool.replace(slot, random);
      }
    }
    return false;
  }

  private static long bitsFrom(long[] bits, int index) {
    // Two shifts, because Java shifts by 0 when asked for 64.
    return (bits[index >>> 6] >>> index) | ((bits[(index >>> 6) + 1] << 1) << ~index);
  }

  /**
   * Swaps the one attacked queen with settled ones. A swap is kept if it leaves at most one of the
   * two attacked. That one is swapped next, until a swap frees both.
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
    int difference = column - row + last;
    return ((sums[sum >>> 6] >>> sum | differences[difference >>> 6] >>> difference) & 1) == 0;
  }

  private void toggle(int row) {
    int sum = row + columns[row];
    int difference = columns[row] - row + last;
    sums[sum >>> 6] ^= 1L << sum;
    differences[difference >>> 6] ^= 1L << difference;
  }

  private void swap(int row, int otherRow) {
    int column = columns[row];
    columns[row] = columns[otherRow];
    columns[otherRow] = column;
  }
}
