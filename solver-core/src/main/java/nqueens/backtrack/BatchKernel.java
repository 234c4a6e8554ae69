package nqueens.backtrack;

import java.util.Arrays;

/**
 * Backtracks over the last rows with no branch that depends on the board. A recursive search loses
 * most of its time to mispredicted branches. Here each level keeps a stack of nodes, and one pass
 * tries one square of each node in a batch: it always writes the child and the node itself, and
 * moves a stack's top on only if the node just written has a square left.
 *
 * <p>A node is three longs. The first has the open columns in its high half and the squares still
 * to try in its low half. The others have the diagonals that are still open, rotated so that bit c
 * crosses column c of the level's row.
 */
final class BatchKernel {
  static final int MAX_ROWS = 12;

  /** Sizes and stack heights are in longs. */
  private static final int NODE = 3;

  private static final int BATCH = 128 * NODE;

  private final long[][] stacks = new long[MAX_ROWS][2 * BATCH + NODE];
  private final int[] tops = new int[MAX_ROWS];
  private final int[] rows = new int[MAX_ROWS];
  private final long[] candidates = new long[MAX_ROWS];
  private int lastLevel;
  private long solutions;

  /** Writes the open rows in the order of search, the tightest first. Returns their number. */
  private static int order(BitboardPosition position, int[] rows) {
    int count = 0;
    for (int open = position.openRows(); open != 0; open &= open - 1) {
      int row = Integer.numberOfTrailingZeros(open);
      rows[count++] = Integer.bitCount(position.free(row)) * Integer.SIZE + row;
    }
    Arrays.sort(rows, 0, count);
    for (int level = 0; level < count; level++) {
      rows[level] %= Integer.SIZE;
    }
    return count;
  }

  /** Counts the completions of a position with 1 to {@link #MAX_ROWS} open rows. */
  long count(BitboardPosition position) {
    lastLevel = order(position, rows) - 1;
    for (int level = 0; level <= lastLevel; level++) {
      candidates[level] = Integer.toUnsignedLong(position.free(rows[level]));
    }
    if (lastLevel == 0 || candidates[0] == 0) {
      return Long.bitCount(candidates[0]);
    }
    stacks[0][0] = (long) position.openColumns() << Integer.SIZE | candidates[0];
    stacks[0][1] = -1;
    stacks[0][2] = -1;
    tops[0] = NODE;
    solutions = 0;
    for (int level = 0; level < lastLevel; level++) {
      drain(level, NODE);
    }
    return solutions;
  }

  /** Works on a level until its stack is below a height, leaving each deeper one below a batch. */
  private void drain(int level, int height) {
    while (tops[level] >= height) {
      advance(level);
      if (level + 1 == lastLevel) {
        // One column is left for the last row, so each node there is one solution.
        solutions += tops[lastLevel] / NODE;
        tops[lastLevel] = 0;
      } else {
        drain(level + 1, BATCH);
      }
    }
  }

  /** Tries the next square of each node in the top batch of a level. */
  private void advance(int level) {
    long[] nodes = stacks[level];
    long[] children = stacks[level + 1];
    long allowed = candidates[level + 1];
    int step = rows[level + 1] - rows[level];
    int top = tops[level];
    int kept = Math.max(0, top - BATCH);
    int added = tops[level + 1];
    for (int node = kept; node < top; node += NODE) {
      long state = nodes[node];
      long sums = nodes[node + 1];
      long differences = nodes[node + 2];
      long square = state & -state;
      state ^= square;
      nodes[kept] = state;
      nodes[kept + 1] = sums;
      nodes[kept + 2] = differences;
      // Adds NODE if a square is left to try, and 0 if not, without a branch.
      kept += (int) (-(state & 0xFFFFFFFFL) >> 63) & NODE;

      long columns = state >>> Integer.SIZE ^ square;
      sums = Long.rotateRight(sums ^ square, step);
      differences = Long.rotateLeft(differences ^ square, step);
      long free = allowed & columns & sums & differences;
      children[added] = columns << Integer.SIZE | free;
      children[added + 1] = sums;
      children[added + 2] = differences;
      added += (int) (-free >> 63) & NODE;
    }
    tops[level] = kept;
    tops[level + 1] = added;
  }
}
