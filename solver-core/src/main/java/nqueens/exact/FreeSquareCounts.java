package nqueens.exact;

import nqueens.search.LargeBoards;
import nqueens.search.Meter;

/**
 * A partial placement of any size. It keeps the number of free squares on each open line, so
 * placing a queen or taking one back is O(n).
 */
final class FreeSquareCounts implements PartialPlacement {
  private final Occupancy occupancy;
  private final OpenSet rows;
  private final OpenSet columns;
  private final int size;
  private final int[] freeSquares;

  /** Takes the occupancy over. Counting takes quadratic time, so it stops with the meter. */
  FreeSquareCounts(Occupancy occupancy, Meter meter) {
    this.occupancy = occupancy;
    rows = occupancy.rows();
    columns = occupancy.columns();
    size = occupancy.size();
    freeSquares = new int[2 * size];
    for (int index = 0; index < rows.size() && !meter.isExhausted(); index++) {
      for (int other = 0; other < columns.size(); other++) {
        LargeBoards.poll(meter, other);
        count(rows.get(index), columns.get(other), 1);
      }
      meter.charge(0, columns.size());
    }
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public int openRows() {
    return rows.size();
  }

  @Override
  public int[] columns() {
    return occupancy.columnsByRow();
  }

  @Override
  public void place(int row, int column) {
    countAttacked(row, column, -1);
    occupancy.place(row, column);
  }

  @Override
  public void takeBack() {
    int row = rows.lastRemoved();
    int column = columns.lastRemoved();
    occupancy.takeBack();
    countAttacked(row, column, 1);
  }

  @Override
  public int tightestLine() {
    long best = Long.MAX_VALUE;
    for (int index = 0; index < rows.size(); index++) {
      best = Math.min(best, Math.min(rank(rows.get(index)), rank(size + columns.get(index))));
    }
    return freeSquares[(int) best] == 0 ? DEAD_END : (int) best;
  }

  @Override
  public int firstLine() {
    int tightest = tightestLine();
    if (tightest == DEAD_END || freeSquares[tightest] == 1) {
      return tightest;
    }
    int first = size;
    for (int index = 0; index < rows.size(); index++) {
      first = Math.min(first, rows.get(index));
    }
    return first;
  }

  @Override
  public int nextFree(int line, int from) {
    boolean isRow = line < size;
    OpenSet across = isRow ? columns : rows;
    int first = size;
    for (int index = 0; index < across.size(); index++) {
      int offset = across.get(index);
      if (offset >= from
          && offset < first
          && (isRow ? occupancy.isClear(line, offset) : occupancy.isClear(offset, line - size))) {
        first = offset;
      }
    }
    return first;
  }

  /** Orders lines by their free squares. The low 32 bits are the line. */
  private long rank(int line) {
    return (long) freeSquares[line] << Integer.SIZE | line;
  }

  /**
   * Adds {@code change} to the counts for each free square that a queen here would attack. The
   * queen must not be in the occupancy.
   */
  private void countAttacked(int row, int column, int change) {
    for (int index = 0; index < rows.size(); index++) {
      if (columns.get(index) != column) {
        count(row, columns.get(index), change);
      }
      int other = rows.get(index);
      if (other != row) {
        count(other, column, change);
        if (columns.contains(column + other - row)) {
          count(other, column + other - row, change);
        }
        if (columns.contains(column - other + row)) {
          count(other, column - other + row, change);
        }
      }
    }
  }

  private void count(int row, int column, int change) {
    if (occupancy.isClear(row, column)) {
      freeSquares[row] += change;
      freeSquares[size + column] += change;
    }
  }
}
