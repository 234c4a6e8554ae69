package nqueens.backtrack;

import java.util.Arrays;
import java.util.Random;
import nqueens.plan.Target;

/**
 * Estimates the seconds that one core takes for a search tree. That gives a plan its cost, and its
 * depth if none was given.
 *
 * <p>The estimate is frozen with version 1 of the plan, because shards of one count that were
 * started by different releases must choose the same depth. It resembles the search but does not
 * call it, so that the search can be tuned. Every constant, every tie-break and the order of the
 * floating-point operations are part of the rule.
 *
 * <p>It is Knuth's estimate: on a random walk from the root, each node stands for the product of
 * the branching factors above it. {@link Random} gives the same stream on every JDK.
 */
final class TreeEstimate {
  private static final int WALKS = 1000;

  /** When all solutions are counted, a walk takes this many last rows in an order fixed at once. */
  private static final int TAIL_ROWS = 12;

  private static final double SECONDS_PER_UNIT = 0.016;
  private static final double SECONDS_PER_NODE = 24e-9;
  private static final double SECONDS_PER_OPEN_ROW = 4e-9;
  private static final double SECONDS_PER_TAIL = 640e-9;
  private static final double SECONDS_PER_TAIL_NODE = 6.4e-9;

  private final Random random = new Random(0);
  private final Prefix prefix;
  private final BitboardPosition position;
  private final int tailRows;

  private TreeEstimate(SearchTree tree) {
    prefix = tree.newPrefix();
    position = prefix.position();
    tailRows = tree.target() == Target.ALL ? TAIL_ROWS : 0;
  }

  /** Returns the least depth at which an average unit takes at most {@link #SECONDS_PER_UNIT}. */
  static int defaultDepth(SearchTree tree, double seconds) {
    int depth = 1;
    while (depth < tree.maxDepth() && seconds > SECONDS_PER_UNIT * tree.prefixes(depth)) {
      depth++;
    }
    return depth;
  }

  /** Estimates a whole tree, from walks that are spread evenly over its first step. */
  static double seconds(SearchTree tree) {
    TreeEstimate walker = new TreeEstimate(tree);
    long firstSteps = tree.prefixes(1);
    double total = 0;
    for (int walk = 0; walk < WALKS && firstSteps > 0; walk++) {
      total += tree.load(1, walk * firstSteps / WALKS, walker.prefix) > 0 ? walker.walk() : 0;
    }
    return total / WALKS * firstSteps;
  }

  private double walk() {
    double seconds = 0;
    double nodes = 1;
    for (int open = openRowCount(); open > tailRows; open = openRowCount()) {
      seconds += nodes * (SECONDS_PER_NODE + open * SECONDS_PER_OPEN_ROW);
      nodes *= stepOnTightestLine();
      if (nodes == 0) {
        return seconds;
      }
    }
    int[] tail = openRowsTightestFirst();
    seconds += tail.length == 0 ? 0 : nodes * SECONDS_PER_TAIL;
    for (int index = 0; index < tail.length - 1 && nodes > 0; index++) {
      nodes *= stepAmong(tail[index], position.free(tail[index]));
      seconds += nodes * SECONDS_PER_TAIL_NODE;
    }
    return seconds;
  }

  /**
   * Places a queen in the tightest row, or in the first column with one free square if that row has
   * more. Returns the number of choices, which is 0 if any open line has no free square.
   */
  private int stepOnTightestLine() {
    int reached = 0;
    int reachedAgain = 0;
    for (int row = 0; row < position.size(); row++) {
      reachedAgain |= reached & freeIfOpen(row);
      reached |= freeIfOpen(row);
    }
    if (reached != position.openColumns()) {
      return 0;
    }
    int tightest = position.tightestRow();
    int forcedColumn = Integer.lowestOneBit(reached & ~reachedAgain);
    if (forcedColumn == 0 || Integer.bitCount(position.free(tightest)) <= 1) {
      return stepAmong(tightest, position.free(tightest));
    }
    int row = 0;
    while ((freeIfOpen(row) & forcedColumn) == 0) {
      row++;
    }
    return stepAmong(row, forcedColumn);
  }

  /** Places a queen in a random one of these columns, if there are any. Returns their number. */
  private int stepAmong(int row, int columns) {
    int choices = Integer.bitCount(columns);
    if (choices > 0) {
      position.toggle(row, BitboardPosition.columnOfRank(columns, random.nextInt(choices)));
    }
    return choices;
  }

  /** Among equally tight rows, the upper comes first. */
  private int[] openRowsTightestFirst() {
    int[] rows = new int[openRowCount()];
    int count = 0;
    for (int row = 0; row < position.size(); row++) {
      if (prefix.isOpen(row)) {
        rows[count++] = Integer.bitCount(position.free(row)) * Integer.SIZE + row;
      }
    }
    Arrays.sort(rows);
    Arrays.setAll(rows, index -> rows[index] % Integer.SIZE);
    return rows;
  }

  private int freeIfOpen(int row) {
    return prefix.isOpen(row) ? position.free(row) : 0;
  }

  private int openRowCount() {
    return Integer.bitCount(position.openRows());
  }
}
