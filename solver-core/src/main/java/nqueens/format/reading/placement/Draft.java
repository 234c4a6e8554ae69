package nqueens.format.reading.placement;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.board.Square;
import nqueens.format.reading.Line;
import nqueens.format.reading.Numbers;

/**
 * The numbers of one placement, before it is known whether they count from 0 or from 1.
 *
 * @param drawnSize the N of a grid, or 0 where the number of queens gives it
 * @param line where it starts
 * @param isWhole false if the sample ends inside it
 */
record Draft(Numbers numbers, Layout layout, int drawnSize, Line line, boolean isWhole) {
  enum Layout {
    COLUMNS,
    ROW_FIRST,
    COLUMN_FIRST,
    /** Row first, and always from 1. */
    SQUARES
  }

  static Draft drawn(int size, Iterable<Square> queens, long line) {
    Numbers numbers = new Numbers();
    for (Square queen : queens) {
      numbers.add(queen.row() + 1, line);
      numbers.add(queen.column() + 1, line);
    }
    return new Draft(numbers, Layout.SQUARES, size, Line.blank(line), true);
  }

  /** Returns the draft of a grid that is larger than the sample. */
  static Draft unfinished() {
    return new Draft(new Numbers(), Layout.SQUARES, 0, Line.blank(1), false);
  }

  Draft withoutFirst() {
    return new Draft(numbers.withoutFirst(), layout, drawnSize, line, isWhole);
  }

  int queens() {
    return layout == Layout.COLUMNS ? numbers.size() : numbers.size() / 2;
  }

  /** Returns the N that the text itself shows. */
  int size() {
    return drawnSize > 0 ? drawnSize : queens();
  }

  int size(Hints hints) {
    return drawnSize > 0 ? drawnSize : Math.max(queens(), hints.size().orElse(0));
  }

  int row(int queen, int base) {
    return layout == Layout.COLUMNS
        ? queen
        : numbers.get(2 * queen + (layout == Layout.COLUMN_FIRST ? 1 : 0)) - base;
  }

  int column(int queen, int base) {
    return switch (layout) {
      case COLUMNS -> numbers.get(queen) - base;
      case COLUMN_FIRST -> numbers.get(2 * queen) - base;
      case ROW_FIRST, SQUARES -> numbers.get(2 * queen + 1) - base;
    };
  }

  /** Counts the queens on a row or a column that an earlier queen has. */
  long repeats() {
    long repeats = 0;
    for (int[] lines : Stream.of(sorted(q -> row(q, 0)), sorted(q -> column(q, 0))).toList()) {
      repeats += IntStream.range(1, lines.length).filter(i -> lines[i] == lines[i - 1]).count();
    }
    return repeats;
  }

  long numbersOffTheBoard(int base, int size) {
    return IntStream.range(0, numbers.size())
        .map(index -> numbers.get(index) - base)
        .filter(line -> line < 0 || line >= size)
        .count();
  }

  /** Counts the attacking pairs, which the base does not change. */
  long attacks() {
    return equalPairs(queen -> row(queen, 0))
        + equalPairs(queen -> column(queen, 0))
        + equalPairs(queen -> row(queen, 0) + column(queen, 0))
        + equalPairs(queen -> row(queen, 0) - column(queen, 0));
  }

  /** Tells whether another draft has the same queens in the same order, from either base. */
  boolean isLike(Draft other) {
    int base = numbers.zeroLine() > 0 ? 0 : 1;
    int otherBase = other.numbers.zeroLine() > 0 ? 0 : 1;
    return size() == other.size()
        && queens() == other.queens()
        && IntStream.range(0, queens())
            .allMatch(
                queen ->
                    row(queen, base) == other.row(queen, otherBase)
                        && column(queen, base) == other.column(queen, otherBase));
  }

  private long equalPairs(IntUnaryOperator lineOf) {
    int[] lines = sorted(lineOf);
    long pairs = 0;
    int earlier = 0;
    for (int index = 1; index < lines.length; index++) {
      earlier = lines[index] == lines[index - 1] ? earlier + 1 : 0;
      pairs += earlier;
    }
    return pairs;
  }

  private int[] sorted(IntUnaryOperator lineOf) {
    int[] lines = new int[queens()];
    Arrays.setAll(lines, lineOf);
    Arrays.sort(lines);
    return lines;
  }
}
