package nqueens.format.reading;

/**
 * A row of a grid, or a number that stands alone between grids.
 *
 * @param cells a character for each square, or the digits of the number
 * @param rank the number beside the row, or {@link #NO_RANK}
 * @param gap what parts it from the row before
 */
public record Row(Kind kind, long line, String cells, int rank, Gap gap) {
  static final int NO_RANK = -1;

  /** What a row is. */
  public enum Kind {
    /** Squares. */
    SQUARES,
    /** Such as {@code ----}, which may be squares or decoration. */
    RULE,
    /** Such as N, or the number of a solution. */
    NUMBER
  }
}
