package nqueens.board;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nqueens.internal.input.BadInputException;

/**
 * Scores a placement: n² less one for each ordered pair of queens on a common row, column or
 * diagonal, each queen with itself included. A solution scores n(n − 1).
 */
public final class Fitness {
  /** The most queens that can be scored: the number of a diagonal must fit an {@code int}. */
  public static final int MAX_SIZE = 1_000_000_000;

  /** Two queens that attack each other. The first is on the earlier row. */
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
      // A bit for each line settles a solution; counters take 8 times the memory.
      if (sharesALine(placement, slope)) {
        pairs += pairsOnLines(placement, slope);
      }
    }
    return pairs;
  }

  /** Returns the first attacking pairs in reading order, at most {@code limit}, in O(limit × n). */
  public static List<Attack> attacks(Placement placement, int limit) {
    long[] attackers = rowsThatAttackLaterRows(placement);
    List<Attack> attacks = new ArrayList<>();
    for (int row = 0; row < placement.size(); row++) {
      if ((attackers[row >>> 6] & (1L << row)) == 0) {
        continue;
      }
      Square queen = new Square(row, placement.column(row));
      for (int later = row + 1; later < placement.size() && attacks.size() < limit; later++) {
        int apart = Math.abs(placement.column(later) - queen.column());
        if (apart == 0 || apart == later - row) {
          attacks.add(new Attack(queen, new Square(later, placement.column(later))));
        }
      }
    }
    return List.copyOf(attacks);
  }

  private static boolean sharesALine(Placement placement, int slope) {
    long[] taken = bits(lineCount(placement));
    for (int row = 0; row < placement.size(); row++) {
      if (!add(taken, line(placement, slope, row))) {
        return true;
      }
    }
    return false;
  }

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

  private static long[] rowsThatAttackLaterRows(Placement placement) {
    long[] rows = bits(placement.size());
    for (int slope = -1; slope <= 1; slope++) {
      long[] taken = bits(lineCount(placement));
      for (int row = placement.size() - 1; row >= 0; row--) {
        if (!add(taken, line(placement, slope, row))) {
          add(rows, row);
        }
      }
    }
    return rows;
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

  private static long[] bits(int count) {
    return new long[count / Long.SIZE + 1];
  }

  private static boolean add(long[] bits, int index) {
    long before = bits[index >>> 6];
    bits[index >>> 6] = before | (1L << index);
    return (before & (1L << index)) == 0;
  }
}
