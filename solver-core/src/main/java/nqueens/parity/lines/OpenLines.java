package nqueens.parity.lines;

import nqueens.board.Board;

/** The rows and columns in which each colour has an open square, as masks over the board. */
public final class OpenLines {
  public static final int BLACK = 0;
  public static final int WHITE = 1;

  private static final int EVEN_COLUMNS = 0x55555555;

  private final int[] candidates;
  private final int[] rows = new int[2];
  private final int[] columns = new int[2];

  public OpenLines(Board board) {
    candidates = board.candidateMasks();
    for (int row = 0; row < candidates.length; row++) {
      for (int colour = BLACK; colour <= WHITE; colour++) {
        int open = candidates[row] & squares(row, colour);
        rows[colour] |= Math.min(1, Integer.bitCount(open)) << row;
        columns[colour] |= open;
      }
    }
  }

  public int rows(int colour) {
    return rows[colour];
  }

  public int columns(int colour) {
    return columns[colour];
  }

  /** Returns the squares of a row whose columns are open to their colour. */
  public int inOpenColumns(int row) {
    return (columns[BLACK] & squares(row, BLACK)) | (columns[WHITE] & squares(row, WHITE));
  }

  /** Tells whether no row is open to both colours. */
  public boolean fixesTheRows() {
    return (rows[BLACK] & rows[WHITE]) == 0;
  }

  /**
   * Tells whether the constraints only deny a colour whole lines, as a queen of the other colour
   * does. On the lines that are left it has the placements of a plain board.
   */
  public boolean isFree(int colour) {
    for (int row = 0; row < candidates.length; row++) {
      int closed = columns[colour] & squares(row, colour) & ~candidates[row];
      if ((rows[colour] >>> row & 1) != 0 && closed != 0) {
        return false;
      }
    }
    return true;
  }

  private static int squares(int row, int colour) {
    return EVEN_COLUMNS << (row + colour) % 2;
  }
}
