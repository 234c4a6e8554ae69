package nqueens.board;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nqueens.support.BadInputException;

/**
 * Scores a placement: fitness = n(n − 1) − 2 × attacking pairs, so a solution scores n(n − 1). Two
 * queens attack each other if they share a column or a diagonal, whatever stands between them.
 *
 * <p>A line with k queens holds k(k − 1)/2 pairs, so counting the queens on each line takes O(n)
 * time, and at most 2 bytes for each queen.
 *
 * <pre>{@code
 * Placement placement = Placement.of(0, 2, 1, 3);
 * long pairs = Fitness.attackingPairs(placement); // 2
 * long score = Fitness.score(placement); // 8, where Fitness.optimum(4) is 12
 * }</pre>
 */
public final class Fitness {
  /** The most queens that can be scored: the number of a diagonal must fit an {@code int}. */
  public static final int MAX_SIZE = 1_000_000_000;

  /** Two queens that attack each other. The first comes first in reading order. */
  public record Attack(Square first, Square second) {
    @Override
    public String toString() {
      return first + " attacks " + second;
    }
  }

  private Fitness() {}

  /** Returns the score of a solution. */
  public static long optimum(int size) {
    return size * (size - 1L);
  }

  /** Returns the score of a placement, in O(n). */
  public static long score(Placement placement) {
    return optimum(placement.size()) - 2 * attackingPairs(placement);
  }

  /** Returns the number of unordered pairs of queens that attack each other, in O(n). */
  public static long attackingPairs(Placement placement) {
    long pairs = 0;
    for (int slope = -1; slope <= 1; slope++) {
      // One bit for each line is enough to rule out attacks. Counters take 8 times the memory.
      if (sharesALine(placement, slope)) {
        pairs += pairsOnLines(placement, slope);
      }
    }
    return pairs;
  }

  /** Tells whether no queens attack each other. It stops at the first pair that does. */
  public static boolean hasNoAttack(Placement placement) {
    return !sharesALine(placement, 1) && !sharesALine(placement, -1) && !sharesALine(placement, 0);
  }

  /** Returns the first attacking pairs in reading order, at most {@code limit}, in O(limit × n). */
  public static List<Attack> attacks(Placement placement, int limit) {
    return Arrangement.of(placement).attacks(limit);
  }

  private static boolean sharesALine(Placement placement, int slope) {
    long[] taken = new long[lineCount(placement) / Long.SIZE + 1];
    for (int row = 0; row < placement.size(); row++) {
      int line = line(placement, slope, row);
      if ((taken[line >>> 6] & (1L << line)) != 0) {
        return true;
      }
      taken[line >>> 6] |= 1L << line;
    }
    return false;
  }

  /** Counts in a byte for each line. The few lines with more queens go on in a map. */
  private static long pairsOnLines(Placement placement, int slope) {
    byte[] queens = new byte[lineCount(placement)];
    Map<Integer, Integer> crowded = new HashMap<>();
    long pairs = 0;
    for (int row = 0; row < placement.size(); row++) {
      int line = line(placement, slope, row);
      if (queens[line] < Byte.MAX_VALUE) {
        pairs += queens[line]++;
      } else {
        pairs += Byte.MAX_VALUE - 1 + crowded.merge(line, 1, Integer::sum);
      }
    }
    return pairs;
  }

  /** Numbers the column (slope 0) or the diagonal (slope ±1) of a row's queen. */
  private static int line(Placement placement, int slope, int row) {
    return placement.column(row) + slope * row + (slope < 0 ? placement.size() - 1 : 0);
  }

  private static int lineCount(Placement placement) {
    if (placement.size() > MAX_SIZE) {
      throw new BadInputException(
          "At most " + MAX_SIZE + " queens can be scored, not " + placement.size());
    }
    return 2 * placement.size() - 1;
  }
}
