package nqueens.board;

import java.io.Serializable;
import java.util.Comparator;

/** A square of a board. Rows and columns count from 0, and print from 1. */
public record Square(int row, int column) implements Comparable<Square>, Serializable {
  private static final Comparator<Square> READING_ORDER =
      Comparator.comparingInt(Square::row).thenComparingInt(Square::column);

  @Override
  public int compareTo(Square other) {
    return READING_ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return "(" + (row + 1L) + "," + (column + 1L) + ")";
  }
}
