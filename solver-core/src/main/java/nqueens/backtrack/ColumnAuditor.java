package nqueens.backtrack;

import java.util.Arrays;
import nqueens.plan.Target;
import nqueens.search.Cancellation;

/**
 * The second opinion for audits. It reads only the board's masks and the squares of a prefix, and
 * works the other way round: each column keeps the set of rows still open to it, and each queen
 * strikes out what it attacks.
 */
final class ColumnAuditor {
  private final int size;
  private final int quarterTurnsPerImage;

  /** For each column, the rows where a queen may stand on the empty board. */
  private final int[] board;

  /** The same at each level of the search, less what the queens so far attack. */
  private final int[][] domains;

  ColumnAuditor(int[] masks, Target target) {
    size = masks.length;
    quarterTurnsPerImage =
        switch (target) {
          case ALL -> 0;
          case HALF_TURN -> 2;
          case QUARTER_TURN -> 1;
        };
    board = new int[size];
    domains = new int[size + 1][size];
    Arrays.setAll(board, column -> rowsOf(masks, column));
  }

  long count(Prefix prefix, Cancellation cancellation) {
    System.arraycopy(board, 0, domains[0], 0, size);
    long open = (1L << size) - 1;
    for (int row = 0; row < size && open >= 0; row++) {
      if (prefix.column(row) >= 0) {
        open = placeWithImages(domains[0], open, row, prefix.column(row));
      }
    }
    return search(0, open, cancellation);
  }

  /** Counts the ways to fill the open columns. If those are −1, a queen was attacked. */
  private long search(int level, long open, Cancellation cancellation) {
    if (open <= 0) {
      return open == 0 ? 1 : 0;
    }
    if (Long.bitCount(open) > Byte.SIZE) {
      cancellation.check();
    }
    int[] domain = domains[level];
    int column = Long.numberOfTrailingZeros(open);
    for (long others = open; others != 0; others &= others - 1) {
      int other = Long.numberOfTrailingZeros(others);
      column = Integer.bitCount(domain[other]) < Integer.bitCount(domain[column]) ? other : column;
    }
    long total = 0;
    for (int rows = domain[column]; rows != 0; rows &= rows - 1) {
      int[] next = domains[level + 1];
      System.arraycopy(domain, 0, next, 0, size);
      long left = placeWithImages(next, open, Integer.numberOfTrailingZeros(rows), column);
      total = Math.addExact(total, search(level + 1, left, cancellation));
    }
    return total;
  }

  /** Returns the columns left open, or −1 if the queen or one of its images is attacked. */
  private long placeWithImages(int[] domain, long open, int row, int column) {
    long left = open;
    int r = row;
    int c = column;
    do {
      if ((left >>> c & domain[c] >>> r & 1) == 0) {
        return -1;
      }
      left ^= 1L << c;
      strike(domain, left, r, c);
      for (int turn = 0; turn < quarterTurnsPerImage; turn++) {
        int turned = size - 1 - r;
        r = c;
        c = turned;
      }
    } while (r != row || c != column);
    return left;
  }

  private static void strike(int[] domain, long open, int row, int column) {
    int queen = 1 << row;
    for (long others = open; others != 0; others &= others - 1) {
      int other = Long.numberOfTrailingZeros(others);
      int distance = Math.abs(other - column);
      domain[other] &= ~(queen | queen << distance | queen >>> distance);
    }
  }

  private static int rowsOf(int[] masks, int column) {
    int rows = 0;
    for (int row = 0; row < masks.length; row++) {
      rows |= (masks[row] >>> column & 1) << row;
    }
    return rows;
  }
}
