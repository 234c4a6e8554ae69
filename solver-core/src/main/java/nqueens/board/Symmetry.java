package nqueens.board;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** The eight rotations and reflections of a square. */
public enum Symmetry {
  /** Leaves every square in place. */
  IDENTITY(false, false, false),
  /** Turns a quarter clockwise. */
  QUARTER_TURN(true, false, true),
  /** Turns a half. */
  HALF_TURN(false, true, true),
  /** Turns a quarter anticlockwise. */
  THREE_QUARTER_TURN(true, true, false),
  /** Reverses the order of the columns. */
  MIRROR_COLUMNS(false, false, true),
  /** Reverses the order of the rows. */
  MIRROR_ROWS(false, true, false),
  /** Reflects in the diagonal through the first square. */
  TRANSPOSE(true, false, false),
  /** Reflects in the other long diagonal. */
  ANTI_TRANSPOSE(true, true, true);

  private final boolean transposes;
  private final boolean reversesRows;
  private final boolean reversesColumns;

  Symmetry(boolean transposes, boolean reversesRows, boolean reversesColumns) {
    this.transposes = transposes;
    this.reversesRows = reversesRows;
    this.reversesColumns = reversesColumns;
  }

  /**
   * Returns the symmetries that map a board's fixed queens to fixed queens and its squares that are
   * not {@linkplain Board#isOpen open} to such squares. They form a group, so {@link #IDENTITY} is
   * always among them.
   */
  public static Set<Symmetry> of(Board board) {
    Set<Symmetry> symmetries = EnumSet.allOf(Symmetry.class);
    symmetries.removeIf(symmetry -> symmetry != IDENTITY && !symmetry.preserves(board));
    return Collections.unmodifiableSet(symmetries);
  }

  /**
   * Tells whether it is a reflection: an odd number of them make one, and an even number a turn.
   */
  public boolean isReflection() {
    return transposes ^ reversesRows ^ reversesColumns;
  }

  /** Returns the row that a square of a board of this size moves to. */
  public int row(int size, int row, int column) {
    int line = transposes ? column : row;
    return reversesRows ? size - 1 - line : line;
  }

  /** Returns the column that a square of a board of this size moves to. */
  public int column(int size, int row, int column) {
    int line = transposes ? row : column;
    return reversesColumns ? size - 1 - line : line;
  }

  /** Returns the square that a square of a board of this size moves to. */
  public Square apply(int size, Square square) {
    return new Square(
        row(size, square.row(), square.column()), column(size, square.row(), square.column()));
  }

  private boolean preserves(Board board) {
    int size = board.size();
    return board.queens().stream()
            .allMatch(queen -> Collections.binarySearch(board.queens(), apply(size, queen)) >= 0)
        && board.blocked().stream().noneMatch(at -> mapsToOpenSquare(board, at.row(), at.column()))
        && board.barredSums().stream().allMatch(sum -> mapsToNoOpenSquare(board, sum, true))
        && board.barredDifferences().stream().allMatch(d -> mapsToNoOpenSquare(board, d, false));
  }

  private boolean mapsToNoOpenSquare(Board board, int diagonal, boolean isSum) {
    int last = board.size() - 1;
    for (int row = Math.max(0, diagonal - last); row <= Math.min(last, diagonal); row++) {
      if (mapsToOpenSquare(board, row, isSum ? diagonal - row : row - diagonal + last)) {
        return false;
      }
    }
    return true;
  }

  private boolean mapsToOpenSquare(Board board, int row, int column) {
    return board.isOpen(row(board.size(), row, column), column(board.size(), row, column));
  }
}
