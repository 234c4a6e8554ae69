package nqueens.exact;

import java.util.Random;
import nqueens.search.Meter;

/**
 * A depth-first search that picks an open row or column, and tries each of its free squares in
 * turn. Every solution has exactly one queen on that line, so it is found exactly once, whichever
 * lines are picked. The stack is in arrays, so the search can pause at any queen.
 */
final class LineSearch implements Cursor {
  /** The order of the search. */
  enum Order {
    /** Meets the solutions in lexicographic order. */
    LEXICOGRAPHIC,
    /** Takes the most constrained line first. */
    TIGHTEST_FIRST,
    /** As {@link #TIGHTEST_FIRST}, but starts each line at a random square, and wraps round. */
    RANDOM_OFFSET
  }

  private final PartialPlacement partial;
  private final Order order;
  private final BestCompletion best;
  private final int size;
  private final Random random = new Random(0);

  // For each depth: its line, and the offsets still to try. An offset of n or more has wrapped
  // round, and stands for that offset less n.
  private final int[] lines;
  private final int[] nextOffsets;
  private final int[] endOffsets;
  private int depth;
  private boolean atNewNode = true;

  LineSearch(PartialPlacement partial, Order order, BestCompletion best) {
    this.partial = partial;
    this.order = order;
    this.best = best;
    size = partial.size();
    lines = new int[partial.openRows() + 1];
    nextOffsets = new int[lines.length];
    endOffsets = new int[lines.length];
  }

  @Override
  public Halt advance(Meter meter, long allowance) {
    for (long placed = 0; placed < allowance && !meter.isExhausted(); placed++) {
      if (atNewNode && enterNode()) {
        return Halt.SOLUTION;
      }
      while (!placeNext()) {
        if (depth == 0) {
          return Halt.END;
        }
        takeBack(meter);
        if (meter.isExhausted()) {
          return Halt.PAUSE;
        }
      }
      best.offerPartial(partial.openRows(), this::columns);
      meter.charge(1, partial.openRows() + 1L);
    }
    return Halt.PAUSE;
  }

  @Override
  public int[] columns() {
    return partial.columns();
  }

  /**
   * Goes back to the root, unless the meter runs out first. A search with random offsets then takes
   * another path.
   */
  void restart(Meter meter) {
    while (depth > 0 && !meter.isExhausted()) {
      takeBack(meter);
    }
    atNewNode = true;
  }

  /** Picks the line for a new node, and tells whether the node is a solution. */
  private boolean enterNode() {
    atNewNode = false;
    if (partial.openRows() == 0) {
      lines[depth] = PartialPlacement.DEAD_END;
      return true;
    }
    lines[depth] = order == Order.LEXICOGRAPHIC ? partial.firstLine() : partial.tightestLine();
    nextOffsets[depth] = order == Order.RANDOM_OFFSET ? random.nextInt(size) : 0;
    endOffsets[depth] = nextOffsets[depth] + size;
    return false;
  }

  private boolean placeNext() {
    int line = lines[depth];
    if (line == PartialPlacement.DEAD_END) {
      return false;
    }
    int from = nextOffsets[depth];
    int offset = from < size ? partial.nextFree(line, from) : size;
    if (offset == size && endOffsets[depth] > size) {
      offset = size + partial.nextFree(line, Math.max(0, from - size));
    }
    if (offset >= endOffsets[depth]) {
      return false;
    }
    nextOffsets[depth++] = offset + 1;
    offset -= offset < size ? 0 : size;
    partial.place(line < size ? line : offset, line < size ? offset : line - size);
    atNewNode = true;
    return true;
  }

  /** It costs as much as placing a queen, and n of them can follow each other, so it polls. */
  private void takeBack(Meter meter) {
    partial.takeBack();
    depth--;
    meter.charge(0, partial.openRows());
  }
}
