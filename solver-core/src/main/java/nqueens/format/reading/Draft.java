package nqueens.format.reading;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.board.Fitness;
import nqueens.board.Square;

/** The numbers of one placement, before it is known whether they count from 0 or from 1. */
final class Draft {
  enum Layout {
    COLUMNS,
    PAIRS, // a row and a column for each queen
    SQUARES // the same, and always from 1
  }

  /** A long placement is kept in chunks, so that it grows without being copied. */
  private static final int CHUNK = 1 << 14;

  final Layout layout;
  final long line;
  final String label;

  /** False if the sample ends inside it. */
  boolean isWhole = true;

  int drawnSize; // the N of a grid, or 0 where the number of queens gives it
  int largest;
  long largestLine;
  long zeroLine; // the first that holds a 0, or 0 if none does
  private int[] last = new int[16];
  private int[][] chunks = {last};
  private int count;

  /** How many of the first pairs have rows that count up, which therefore need no memory. */
  private int inOrder;

  private int firstRow;

  Draft(Layout layout, long line, String label) {
    this.layout = layout;
    this.line = line;
    this.label = label;
  }

  static Draft drawn(int size, List<Square> queens, long line) {
    Draft draft = new Draft(Layout.SQUARES, line, "");
    draft.drawnSize = size;
    queens.forEach(queen -> draft.addPair(queen.row() + 1L, queen.column() + 1L, line));
    return draft;
  }

  void add(long number, long itsLine) {
    int at = count & (CHUNK - 1);
    if (at == last.length || (at == 0 && count > 0)) {
      grow();
    }
    last[at] = note(number, itsLine);
    count++;
  }

  void addPair(long row, long column, long itsLine) {
    firstRow = count == 0 ? note(row, itsLine) : firstRow;
    if (count == inOrder && note(row, itsLine) == firstRow + inOrder) {
      inOrder++;
    } else {
      add(row, itsLine);
    }
    add(column, itsLine);
  }

  int queens() {
    return layout == Layout.COLUMNS ? count : (count + inOrder) / 2;
  }

  /** Returns the N that the text itself shows. */
  int size() {
    return drawnSize > 0 ? drawnSize : queens();
  }

  int size(Hints hints) {
    return drawnSize > 0 ? drawnSize : Math.max(queens(), hints.size().orElse(0));
  }

  /** Returns the N of the smallest board that has all the numbers. */
  int span() {
    return largest + (zeroLine > 0 ? 1 : 0);
  }

  int row(int queen, int base) {
    boolean isList = layout == Layout.COLUMNS;
    return isList ? queen : (queen < inOrder ? firstRow + queen : get(2 * queen - inOrder)) - base;
  }

  int column(int queen, int base) {
    boolean isAlone = layout == Layout.COLUMNS || queen < inOrder;
    return get(isAlone ? queen : 2 * queen - inOrder + 1) - base;
  }

  /** Counts the queens that repeat a row or a column, or are missing or extra. */
  long flaws(Hints hints) {
    long missing = isWhole ? Math.abs(hints.size().orElse(size()) - queens()) : 0;
    return missing + repeats(1, 0) + repeats(0, 1);
  }

  boolean hasAttacks() {
    return repeats(1, 0) + repeats(0, 1) + repeats(1, 1) + repeats(1, -1) > 0;
  }

  long offTheBoard(int base, Hints hints) {
    IntStream all = IntStream.range(0, isWhole ? queens() : 0);
    IntStream lines = all.flatMap(queen -> IntStream.of(row(queen, base), column(queen, base)));
    return lines.filter(at -> at < 0 || at >= size(hints)).count();
  }

  /** Counts the queens for which an earlier one has the same weighted sum of row and column. */
  private long repeats(int ofRow, int ofColumn) {
    int[] lines = new int[queens()];
    Arrays.setAll(lines, at -> ofRow * row(at, 0) + ofColumn * column(at, 0));
    Arrays.sort(lines);
    return IntStream.range(1, lines.length).filter(at -> lines[at] == lines[at - 1]).count();
  }

  private int note(long number, long itsLine) {
    if (number > largest) {
      largest = NumberScanner.checked(number, itsLine);
      largestLine = itsLine;
    }
    zeroLine = number == 0 && zeroLine == 0 ? itsLine : zeroLine;
    return (int) number;
  }

  private int get(int index) {
    return chunks[index / CHUNK][index & (CHUNK - 1)];
  }

  private void grow() {
    if (count > Fitness.MAX_SIZE) {
      throw Line.error(line, "a placement may have up to %s numbers", Fitness.MAX_SIZE);
    }
    last = count < CHUNK ? Arrays.copyOf(last, 4 * count) : new int[CHUNK];
    chunks = count / CHUNK < chunks.length ? chunks : Arrays.copyOf(chunks, 2 * chunks.length);
    chunks[count / CHUNK] = last;
  }
}
