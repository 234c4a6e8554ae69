package nqueens.board;

import java.io.Serializable;
import java.util.Arrays;
import nqueens.support.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * One queen on each row, given by its column from 0. The queens may attack each other.
 *
 * <pre>{@code
 * Placement placement = Placement.of(1, 3, 0, 2);
 * int column = placement.column(1); // 3
 * }</pre>
 */
public final class Placement implements Serializable {
  private static final long serialVersionUID = 1L;

  private final int[] columns;

  private Placement(int[] columns) {
    if (columns.length == 0) {
      throw new BadInputException("A placement needs at least one queen");
    }
    for (int column : columns) {
      if (column < 0 || column >= columns.length) {
        throw new BadInputException("Column " + column + " is outside 0.." + (columns.length - 1));
      }
    }
    this.columns = columns;
  }

  /** Returns the placement with these columns, row by row. */
  public static Placement of(int... columns) {
    return new Placement(columns.clone());
  }

  /** As {@link #of}, for boards too large to copy: the caller must not change the array again. */
  public static Placement owning(int[] columns) {
    return new Placement(columns);
  }

  /** Returns the number of queens. */
  public int size() {
    return columns.length;
  }

  /** Returns the column of the queen on a row. */
  public int column(int row) {
    return columns[row];
  }

  /** Returns a copy of the columns, row by row. */
  public int[] toArray() {
    return columns.clone();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Placement that && Arrays.equals(columns, that.columns);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(columns);
  }

  @Override
  public String toString() {
    return Arrays.toString(columns);
  }
}
