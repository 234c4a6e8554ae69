package nqueens.backtrack;

import java.util.List;
import nqueens.board.Symmetry;
import nqueens.plan.Target;

/**
 * Queens that do not attack each other, as the lines they hold. When only the solutions fixed by a
 * turn are counted, a queen comes and goes together with its images under that turn.
 *
 * <p>The square (r, c) is bit r of the rows, bit c of the columns, bit c + r of the sums and bit c
 * − r + N − 1 of the differences. So one shift lines a set of diagonals up with a row.
 */
final class BitboardPosition {
  /** The lines of a queen and its images. All zero if they attack each other or are ruled out. */
  private record Footprint(int rows, int columns, long sums, long differences) {}

  private final int size;
  private final int[] candidates;
  private final Footprint[] footprints;
  private int openRows;
  private int openColumns;
  private long sums;
  private long differences;

  /** An empty board, where the masks give each row's candidate columns. */
  BitboardPosition(int[] masks, Target target) {
    size = masks.length;
    candidates = new int[size];
    footprints = new Footprint[size * size];
    openRows = -1 >>> (Integer.SIZE - size);
    openColumns = openRows;
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        Footprint footprint = footprint(masks, turns(target), row, column);
        footprints[row * size + column] = footprint;
        candidates[row] |= footprint.rows == 0 ? 0 : 1 << column;
      }
    }
  }

  /** A copy that changes on its own. */
  BitboardPosition(BitboardPosition other) {
    size = other.size;
    candidates = other.candidates;
    footprints = other.footprints;
    resetTo(other);
  }

  /** Returns the rotations that fix each solution of a target. */
  static List<Symmetry> turns(Target target) {
    return switch (target) {
      case ALL -> List.of(Symmetry.IDENTITY);
      case HALF_TURN -> List.of(Symmetry.IDENTITY, Symmetry.HALF_TURN);
      case QUARTER_TURN ->
          List.of(
              Symmetry.IDENTITY,
              Symmetry.QUARTER_TURN,
              Symmetry.HALF_TURN,
              Symmetry.THREE_QUARTER_TURN);
    };
  }

  /** Returns the column that has {@code rank} lower ones in a set. The set must be that large. */
  static int columnOfRank(int columns, int rank) {
    int rest = columns;
    for (int skipped = 0; skipped < rank; skipped++) {
      rest &= rest - 1;
    }
    return Integer.numberOfTrailingZeros(rest);
  }

  void resetTo(BitboardPosition other) {
    openRows = other.openRows;
    openColumns = other.openColumns;
    sums = other.sums;
    differences = other.differences;
  }

  int size() {
    return size;
  }

  int openRows() {
    return openRows;
  }

  int openColumns() {
    return openColumns;
  }

  /** Returns the columns where an open row can take a queen. */
  int free(int row) {
    return candidates[row] & openColumns & ~(int) (sums >>> row | differences >>> (size - 1 - row));
  }

  /** Places a queen on a free square, or takes back the one that stands there. */
  void toggle(int row, int column) {
    Footprint footprint = footprints[row * size + column];
    openRows ^= footprint.rows;
    openColumns ^= footprint.columns;
    sums ^= footprint.sums;
    differences ^= footprint.differences;
  }

  /** Returns the first open row with the fewest free squares. The units' numbers depend on it. */
  int tightestRow() {
    int best = Integer.MAX_VALUE;
    for (int rows = openRows; rows != 0; rows &= rows - 1) {
      int row = Integer.numberOfTrailingZeros(rows);
      best = Math.min(best, Integer.bitCount(free(row)) * Integer.SIZE + row);
    }
    return best % Integer.SIZE;
  }

  private static Footprint footprint(int[] masks, List<Symmetry> turns, int row, int column) {
    int size = masks.length;
    int rows = 0;
    int columns = 0;
    long sums = 0;
    long differences = 0;
    boolean allowed = true;
    for (Symmetry turn : turns) {
      int r = turn.row(size, row, column);
      int c = turn.column(size, row, column);
      allowed &= (masks[r] >>> c & 1) != 0;
      rows |= 1 << r;
      columns |= 1 << c;
      sums |= 1L << (c + r);
      differences |= 1L << (c - r + size - 1);
    }
    // Images that do not attack each other hold 4 lines each. The centre is its own image.
    boolean isCentre = 2 * row == size - 1 && row == column;
    int lines =
        Integer.bitCount(rows)
            + Integer.bitCount(columns)
            + Long.bitCount(sums)
            + Long.bitCount(differences);
    return allowed && (isCentre || lines == 4 * turns.size())
        ? new Footprint(rows, columns, sums, differences)
        : new Footprint(0, 0, 0, 0);
  }
}
