package nqueens.exact;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.function.Supplier;
import nqueens.board.Board;
import nqueens.board.Fitness;
import nqueens.board.Placement;
import nqueens.search.Budget;
import nqueens.search.LargeBoards;
import nqueens.search.Meter;
import nqueens.search.Outcome;
import nqueens.search.Solutions;

/**
 * The best placement of a search that places queens one by one, for when its budget ends.
 *
 * <p>Such a search holds a partial placement, in which some rows are open: they have no queen. A
 * completion gives those rows the unused columns. Scoring one takes O(n), so only some partial
 * placements become candidates, and none is completed or scored before the budget ends:
 *
 * <ul>
 *   <li>on a board of up to 64 rows, the first 256;
 *   <li>with up to 256 rows open at the start, each that has fewer open rows than any before;
 *   <li>with more, the first to leave 1/2, 1/4 and so on to 1/128 of them open.
 * </ul>
 *
 * <p>Invariant: the choice does not depend on the budget. A larger budget has every candidate of a
 * smaller one, so its best is no worse.
 */
final class BestCompletion {
  private static final int MAX_SIZE_FOR_EARLY_CANDIDATES = 64;
  private static final int EARLY_CANDIDATES = 256;
  private static final int MAX_OPEN_ROWS_FOR_SINGLE_STEPS = 256;
  private static final int HALVINGS = 7;

  /**
   * From here, halving the open rows removes tens of thousands of attacks, where chance accounts
   * for hundreds. So a candidate replaces the earlier ones, which saves their memory and scoring.
   */
  private static final int MIN_OPEN_ROWS_TO_REPLACE = 1 << 16;

  private final Deque<int[]> latestFirst = new ArrayDeque<>();
  private final int openRowsAtStart;
  private int earlyLeft;
  private int threshold;

  private BestCompletion(int openRowsAtStart, int early) {
    this.openRowsAtStart = openRowsAtStart;
    earlyLeft = early;
    threshold = openRowsAtStart;
  }

  /** Returns the record for a search of this board. */
  static BestCompletion of(Board board, Budget budget) {
    int size = board.size();
    // Only the clock can end this search, and then there is no time left to complete anything.
    if (size > LargeBoards.MAX_SMALL_SIZE && budget.evaluations() == Long.MAX_VALUE) {
      return none();
    }
    int early = size <= MAX_SIZE_FOR_EARLY_CANDIDATES ? EARLY_CANDIDATES : 0;
    return new BestCompletion(size - board.queens().size(), early);
  }

  /** Returns a record that wants no candidate. */
  static BestCompletion none() {
    return new BestCompletion(-1, 0);
  }

  /** Returns the most open rows that the next candidate may have, or −1 if none is wanted. */
  int maxOpenRows() {
    return earlyLeft > 0 ? openRowsAtStart : threshold;
  }

  /**
   * Copies a partial placement, if it is wanted.
   *
   * @param columns returns a new array with the column of each row's queen, or −1 for an open row
   */
  void offerPartial(int openRows, Supplier<int[]> columns) {
    if (openRows > maxOpenRows()) {
      return;
    }
    if (openRows >= MIN_OPEN_ROWS_TO_REPLACE) {
      latestFirst.clear();
    }
    latestFirst.push(columns.get());
    earlyLeft = Math.max(0, earlyLeft - 1);
    threshold = Math.min(threshold, thresholdAfter(openRows));
  }

  /** Scores the candidates and returns the best, as solved if it happens to be a solution. */
  Outcome outcome(Board board, Meter meter) {
    Outcome best = Outcome.outOfBudget(meter.reason(), null, meter.evaluations());
    while (!latestFirst.isEmpty()) {
      // The evaluations may be what ran out, and then the clock and the cancellation still apply.
      meter.charge(0, board.size());
      Placement placement = filledUp(latestFirst.pop());
      Outcome next = Outcome.outOfBudget(meter.reason(), placement, meter.evaluations());
      long fitness = next.fitness().orElseThrow();
      if (fitness == Fitness.optimum(board.size()) && Solutions.isSolution(board, placement)) {
        return Outcome.solved(board, placement, meter.evaluations());
      }
      best = fitness > best.fitness().orElse(-1) ? next : best;
    }
    return best;
  }

  /** A threshold of 0 still takes a solution whose last queen used the last evaluation. */
  private int thresholdAfter(int openRows) {
    if (openRowsAtStart <= MAX_OPEN_ROWS_FOR_SINGLE_STEPS) {
      return openRows - 1;
    }
    return openRows > openRowsAtStart >> HALVINGS ? openRows / 2 : 0;
  }

  /** Gives the open rows the unused columns, in ascending order. */
  private static Placement filledUp(int[] columns) {
    BitSet used = new BitSet(columns.length);
    for (int column : columns) {
      if (column >= 0) {
        used.set(column);
      }
    }
    for (int row = 0, unused = -1; row < columns.length; row++) {
      if (columns[row] < 0) {
        unused = used.nextClearBit(unused + 1);
        columns[row] = unused;
      }
    }
    return Placement.owning(columns);
  }
}
