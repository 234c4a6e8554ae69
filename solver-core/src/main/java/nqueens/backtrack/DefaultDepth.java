package nqueens.backtrack;

import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import nqueens.plan.Target;

/**
 * The depth of a plan for which none was given: the least at which the tree's estimated work,
 * divided by the number of prefixes, is at most {@link #WORK_PER_UNIT}.
 *
 * <p>This rule is frozen with version 1 of the plan, because shards of one count that were started
 * by different releases must choose the same depth. It resembles {@link BacktrackCostModel} and the
 * search, but calls neither, so that both can be tuned. Every constant, every tie-break and the
 * order of the floating-point operations are part of the rule.
 *
 * <p>The work is Knuth's estimate: on a random walk from the root, each node stands for the product
 * of the branching factors above it. {@link Random} gives the same stream on every JDK.
 */
final class DefaultDepth {
  private static final int WALKS = 1000;

  /** When all solutions are counted, a walk takes this many last rows in an order fixed at once. */
  private static final int TAIL_ROWS = 12;

  private static final double WORK_PER_UNIT = 0.016;
  private static final double WORK_PER_NODE = 24e-9;
  private static final double WORK_PER_OPEN_ROW = 4e-9;
  private static final double WORK_PER_TAIL = 640e-9;
  private static final double WORK_PER_TAIL_NODE = 6.4e-9;

  private final Random random = new Random(0);
  private final Prefix prefix;
  private final BitboardPosition position;
  private final int tailRows;

  private DefaultDepth(SearchTree tree) {
    prefix = tree.newPrefix();
    position = prefix.position();
    tailRows = tree.target() == Target.ALL ? TAIL_ROWS : 0;
  }

  static int of(SearchTree tree) {
    double work = work(tree);
    int depth = 1;
    while (depth < tree.maxDepth() && work > WORK_PER_UNIT * tree.prefixes(depth)) {
      depth++;
    }
    return depth;
  }

  /** Estimates the work of a whole tree, from walks that are spread evenly over its first step. */
  static double work(SearchTree tree) {
    DefaultDepth walker = new DefaultDepth(tree);
    long firstSteps = tree.prefixes(1);
    double total = 0;
    for (int walk = 0; walk < WALKS && firstSteps > 0; walk++) {
      total += tree.load(1, walk * firstSteps / WALKS, walker.prefix) > 0 ? walker.walk() : 0;
    }
    return total / WALKS * firstSteps;
  }

  private double walk() {
    double work = 0;
    double nodes = 1;
    for (int open = openRowCount(); open > tailRows; open = openRowCount()) {
      work += nodes * (WORK_PER_NODE + open * WORK_PER_OPEN_ROW);
      nodes *= stepOnTightestLine();
      if (nodes == 0) {
        return work;
      }
    }
    int[] tail = openRowsTightestFirst();
    work += tail.length == 0 ? 0 : nodes * WORK_PER_TAIL;
    for (int index = 0; index < tail.length - 1 && nodes > 0; index++) {
      nodes *= stepAmong(tail[index], position.free(tail[index]));
      work += nodes * WORK_PER_TAIL_NODE;
    }
    return work;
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
    return IntStream.range(0, position.size())
        .filter(prefix::isOpen)
        .boxed()
        .sorted(Comparator.comparingInt(row -> Integer.bitCount(position.free(row))))
        .mapToInt(Integer::intValue)
        .toArray();
  }

  private int freeIfOpen(int row) {
    return prefix.isOpen(row) ? position.free(row) : 0;
  }

  private int openRowCount() {
    return Integer.bitCount(position.openRows());
  }
}
