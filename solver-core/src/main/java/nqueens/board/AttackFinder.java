package nqueens.board;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.LongPredicate;
import nqueens.board.Fitness.Attack;

/**
 * Finds pairs of queens on a common line: a row, a column or a diagonal. The queens are on distinct
 * squares and are numbered from 0 in reading order. No search uses this class.
 *
 * @param size the size of the board
 * @param queens the number of queens
 * @param rowOf gives the row of a queen
 * @param columnOf gives the column of a queen
 */
record AttackFinder(int size, int queens, IntUnaryOperator rowOf, IntUnaryOperator columnOf) {

  private enum Direction {
    DIFFERENCE,
    COLUMN,
    SUM,
    ROW
  }

  /** Returns the first attacking pairs in reading order, at most {@code limit}, in O(limit × n). */
  List<Attack> firstPairs(int limit) {
    BitSet attackers = attackersOfLaterQueens();
    List<Attack> pairs = new ArrayList<>();
    for (int first = attackers.nextSetBit(0);
        first >= 0 && pairs.size() < limit;
        first = attackers.nextSetBit(first + 1)) {
      for (int second = first + 1; second < queens && pairs.size() < limit; second++) {
        if (attack(first, second)) {
          pairs.add(new Attack(square(first), square(second)));
        }
      }
    }
    return List.copyOf(pairs);
  }

  /** Returns the attacking pairs that have no queen between them: under four for each queen. */
  List<Attack> adjacentPairs() {
    List<Attack> pairs = new ArrayList<>();
    for (Direction direction : Direction.values()) {
      Map<Long, Integer> lastOnLine = new HashMap<>();
      for (int queen = 0; queen < queens; queen++) {
        Integer previous = lastOnLine.put(line(direction, queen), queen);
        if (previous != null) {
          pairs.add(new Attack(square(previous), square(queen)));
        }
      }
    }
    return List.copyOf(pairs);
  }

  private Square square(int queen) {
    return new Square(rowOf.applyAsInt(queen), columnOf.applyAsInt(queen));
  }

  private BitSet attackersOfLaterQueens() {
    BitSet attackers = new BitSet(queens);
    for (Direction direction : Direction.values()) {
      LongPredicate addLine = newLineSet();
      for (int queen = queens - 1; queen >= 0; queen--) {
        if (!addLine.test(line(direction, queen))) {
          attackers.set(queen);
        }
      }
    }
    return attackers;
  }

  /** Returns the {@code add} of an empty set: a bit for each line, unless queens are sparse. */
  private LongPredicate newLineSet() {
    if (queens < size / Long.SIZE) {
      return new HashSet<Long>()::add;
    }
    long[] bits = new long[size / Integer.SIZE + 1];
    return line -> {
      long before = bits[(int) (line >>> 6)];
      bits[(int) (line >>> 6)] = before | (1L << line);
      return (before & (1L << line)) == 0;
    };
  }

  private boolean attack(int first, int second) {
    int rows = rowOf.applyAsInt(second) - rowOf.applyAsInt(first);
    int columns = Math.abs(columnOf.applyAsInt(second) - columnOf.applyAsInt(first));
    return rows == 0 || columns == 0 || rows == columns;
  }

  /** Numbers a queen's line among those of one direction, from 0 to 2 × size − 2. */
  private long line(Direction direction, int queen) {
    long row = rowOf.applyAsInt(queen);
    long column = columnOf.applyAsInt(queen);
    return switch (direction) {
      case DIFFERENCE -> column - row + size - 1;
      case COLUMN -> column;
      case SUM -> column + row;
      case ROW -> row;
    };
  }
}
