package nqueens.board;

import java.io.Serializable;
import java.util.Comparator;

/**
 * A square of a board. Rows and columns count from 0, and print from 1.
 *
 * <pre>{@code
 * Square b4 = new Square(3, 1);
 * String text = b4.toString(); // (4,2)
 * }</pre>
 */
public record Square(int row, int column) implements Comparable<Square>, Serializable {
  private static final Comparator<Square> READING_ORDER =
      Comparator.comparingInt(Square::row).thenComparingInt(Square::column);

  /** Tells whether a board of this size has the square. */
  public boolean isOn(int size) {
    return Math.min(row, column) >= 0 && Math.max(row, column) < size;
  }

  /**
   * Returns an id for the row, the column and each diagonal. Two squares attack each other exactly
   * if they have an id in common.
   */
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
