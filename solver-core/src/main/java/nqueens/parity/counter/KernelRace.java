package nqueens.parity.counter;

import java.time.Duration;
import java.util.Arrays;
import java.util.function.LongSupplier;
import nqueens.board.Board;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.RowGrid;
import nqueens.search.Cancellation;

/**
 * Finds out whether a kernel beats the scalar one on this JVM, by counting one small matrix with
 * each in turn. A vector kernel starts slow, so the race goes on until the JIT has compiled it, or
 * the time is up. A count would have to wait for that anyway.
 *
 * @param cpuClock limits the race. On a busy machine, the JIT waits for a core as long as this
 *     thread does
 * @param stopwatch times a round, for which a CPU clock may be too coarse
 */
record KernelRace(LongSupplier cpuClock, LongSupplier stopwatch) {
  private static final Board BOARD = Board.plain(20);
  private static final Columns COLUMNS = Columns.of(0b1100100011, 0b1010010011);
  private static final int ROW_SETS = 48;
  private static final long MEMORY = 8L << 20;

  /** So many rounds compile the scalar kernel, so that beating it means something. */
  private static final int MIN_ROUNDS = 30;

  /** Tells whether a kernel takes the lead within so much of this thread's CPU time. */
  boolean beatsScalar(KernelChoice kernel, Duration allowed) {
    int[] sets = Lines.subsets(BOARD.size() / 2, COLUMNS.anchor().size()).toArray();
    int[] some = new int[ROW_SETS];
    Arrays.setAll(some, index -> sets[index * sets.length / ROW_SETS]);
    CellLayout layout = new CellLayout(BOARD, new RowGrid(some, some, new int[ROW_SETS], 0), 0);
    PairCounter scalar = new PairCounter(BOARD, KernelChoice.scalar(0), MEMORY);
    PairCounter rival = new PairCounter(BOARD, kernel, MEMORY);
    long bestOfScalar = Long.MAX_VALUE;
    long deadline = cpuClock.getAsLong() + allowed.toNanos();
    for (int round = 0; round < MIN_ROUNDS; round++) {
      bestOfScalar = Math.min(bestOfScalar, nanos(scalar, layout));
    }
    while (cpuClock.getAsLong() < deadline) {
      bestOfScalar = Math.min(bestOfScalar, nanos(scalar, layout));
      if (nanos(rival, layout) < bestOfScalar) {
        return true;
      }
    }
    return false;
  }

  private long nanos(PairCounter counter, CellLayout layout) {
    long start = stopwatch.getAsLong();
    counter.count(layout, COLUMNS, Cancellation.NEVER);
    return stopwatch.getAsLong() - start;
  }
}
