package nqueens.board;

import java.io.Serializable;
import java.util.Comparator;

/** A square of a board. Rows and columns count from 0, and print from 1. */
public record Square(int row, int column) implements Comparable<Square>, Serializable {
  private static final Comparator<Square> READING_ORDER =
      Comparator.comparingInt(Square::row).thenComparingInt(Square::column);

  /** Tells whether a board of this size has the square. */
  public boolean isOn(int size) {
    return Math.min(row, column) >= 0 && Math.max(row, column) < size;
  }

  /** Numbers the row, the column and the two diagonals. Squares on a line share its number. */
  public long[] lines() {
    return new long[] {
      4L * row, 4L * column + 1, 4L * row + 4L * column + 2, 4L * row - 4L * column + 3
    };
  }

  @Override
  public int compareTo(Square other) {
    return READING_ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return "(" + (row + 1L) + "," + (column + 1L) + ")";
  }
}
