package nqueens.exact;

import java.util.Random;
import nqueens.internal.search.BestCompletion;
import nqueens.search.Meter;

/** Picks a line that needs a queen, and tries each of its free squares in turn. */
final class LineSearch implements Cursor {
  /** The order of the search. */
  enum Order {
    /** Meets the solutions in lexicographic order. */
    LEXICOGRAPHIC,
    /** Takes the most constrained line first. */
    TIGHTEST_FIRST,
    /** As {@link #TIGHTEST_FIRST}, but goes round each line from a random square. */
    SCATTERED
  }

  private final Position position;
  private final Order order;
  private final BestCompletion best;
  private final int size;
  private final Random random = new Random(0);

  // For each depth: its line, and the offsets still to try. An offset from n up has gone round.
  private final int[] lines;
  private final int[] nextOffsets;
  private final int[] endOffsets;
  private int depth;
  private boolean arrived = true;

  LineSearch(Position position, Order order, BestCompletion best) {
    this.position = position;
    this.order = order;
    this.best = best;
    size = position.size();
    lines = new int[position.openRows() + 1];
    nextOffsets = new int[lines.length];
    endOffsets = new int[lines.length];
  }

  @Override
  public Halt advance(Meter meter, long allowance) {
    for (long placed = 0; placed < allowance && !meter.isExhausted(); placed++) {
      if (arrived && arrive()) {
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
      best.offerPartial(position.openRows(), this::columns);
      meter.charge(1, position.openRows() + 1L);
    }
    return Halt.PAUSE;
  }

  @Override
  public int[] columns() {
    return position.columns();
  }

  /**
   * Goes back to the root, unless the meter runs out first. A scattered search then takes another
   * path.
   */
  void restart(Meter meter) {
    while (depth > 0 && !meter.isExhausted()) {
      takeBack(meter);
    }
    arrived = true;
  }

  /** Picks the line for a new node, and tells whether the node is a solution. */
  private boolean arrive() {
    arrived = false;
    if (position.openRows() == 0) {
      lines[depth] = Position.DEAD_END;
      return true;
    }
    lines[depth] = order == Order.LEXICOGRAPHIC ? position.firstLine() : position.tightestLine();
    nextOffsets[depth] = order == Order.SCATTERED ? random.nextInt(size) : 0;
    endOffsets[depth] = nextOffsets[depth] + size;
    return false;
  }

  private boolean placeNext() {
    int line = lines[depth];
    if (line == Position.DEAD_END) {
      return false;
    }
    int from = nextOffsets[depth];
    int offset = from < size ? position.nextFree(line, from) : size;
    if (offset == size && endOffsets[depth] > size) {
      offset = size + position.nextFree(line, Math.max(0, from - size));
    }
    if (offset >= endOffsets[depth]) {
      return false;
    }
    nextOffsets[depth++] = offset + 1;
    offset -= offset < size ? 0 : size;
    position.place(line < size ? line : offset, line < size ? offset : line - size);
    arrived = true;
    return true;
  }

  /** It costs as much as placing a queen, and n of them can follow each other, so it polls. */
  private void takeBack(Meter meter) {
    position.takeBack();
    depth--;
    meter.charge(0, position.openRows());
  }
}
