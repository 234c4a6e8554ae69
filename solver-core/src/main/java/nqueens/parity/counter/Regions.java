package nqueens.parity.counter;

import nqueens.parity.lines.LargeAnchor;
import nqueens.parity.lines.Lines;
import nqueens.parity.placement.Shade;

/**
 * Where the small colour's cells lie, by the rows and the columns of the large colour's partner.
 *
 * <p>The partner's outermost rows and columns are marked, and the marked lines that a placement
 * takes are its pattern. The cells of one pattern are a region, which fits the processor's cache.
 * Within a region, a cell's index is the sum of its other lines' indexes. So the indexes of two
 * shades add up to that of their partner.
 *
 * @param rows how many rows the partner can choose from
 * @param columns how many columns
 */
record Regions(int rows, int columns, int markedRows, int markedColumns) {
  /** The sequence of Conway and Guy. No two sets of one size have the same sum. */
  private static final int[] INDEXES = {
    0, 1, 2, 4, 7, 13, 24, 44, 84, 161, 309, 594, 1164, 2284, 4484, 8807
  };

  /** In a mask of lines, rows are below this bit and columns from it on. Marks are next to it. */
  private static final int FIRST_COLUMN = 16;

  /** Marks as few lines as give regions of the tuned size. More would only shorten the lists. */
  static Regions of(int boardSize, LargeAnchor anchor, Tuning tuning) {
    int rows = Lines.count(boardSize, 1 - anchor.rows().parity());
    int columns = Lines.count(boardSize, 1 - anchor.columnParity());
    // Ranks go by the outermost columns at both edges, so only those let whole regions drop out.
    int step = anchor.ranked() ? 2 : 1;
    for (int marks = step; ; marks += step) {
      int markedRows = anchor.ranked() ? 0 : marks / 2;
      Regions regions = new Regions(rows, columns, markedRows, marks - markedRows);
      if (marks + step > columns
          || (anchor.cells(boardSize) >> marks <= tuning.regionCells()
              && regions.size() <= Shade.INDEX_MASK)) {
        return regions;
      }
    }
  }

  /** Returns the memory of all regions. */
  long bytes() {
    return (long) Character.BYTES * count() * size();
  }

  int count() {
    return 1 << (markedRows + markedColumns);
  }

  /** Returns the places of one region. Some are no cell's. */
  int size() {
    return span(rows - markedRows) * span(columns - markedColumns);
  }

  private static int span(int lines) {
    return 1 + sumOfIndexes((1 << lines) - 1);
  }

  /** Returns one mask for a set of rows and a set of columns. */
  int lines(int rowSet, int columnSet) {
    return Lines.outermostFirst(rowSet, rows) << (FIRST_COLUMN - rows)
        | Lines.reverse(Lines.outermostFirst(columnSet, columns), columns) << FIRST_COLUMN;
  }

  int pattern(int lines) {
    return lines >>> (FIRST_COLUMN - markedRows) & (count() - 1);
  }

  int pattern(int rowSet, int columnSet) {
    return pattern(lines(rowSet, columnSet));
  }

  /** Tells for each pattern whether a partner on one of these column sets can take its lines. */
  boolean[] patternsWithin(int[] columnSets) {
    boolean[] within = new boolean[count()];
    for (int set : columnSets) {
      int widest = pattern((1 << rows) - 1, set);
      for (int pattern = within[widest] ? -1 : widest; pattern >= 0; pattern--) {
        within[pattern] |= (pattern & ~widest) == 0;
      }
    }
    return within;
  }

  /** Returns the index of a cell within its region. */
  int index(int rowSet, int columnSet) {
    return index(rowSet, rows, markedRows)
        + span(rows - markedRows) * index(columnSet, columns, markedColumns);
  }

  private static int index(int set, int width, int marked) {
    return sumOfIndexes(Lines.outermostFirst(set, width) & ((1 << (width - marked)) - 1));
  }

  private static int sumOfIndexes(int lines) {
    int sum = 0;
    for (int rest = lines; rest != 0; rest &= rest - 1) {
      sum += INDEXES[Integer.numberOfTrailingZeros(rest)];
    }
    return sum;
  }
}
