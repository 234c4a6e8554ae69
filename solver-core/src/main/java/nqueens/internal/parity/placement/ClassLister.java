package nqueens.internal.parity.placement;

import nqueens.board.Board;
import nqueens.internal.parity.lines.Lines;

/**
 * Lists the placements of a class: the ways to put queens, no two on one diagonal, on given rows
 * and columns, each of one parity.
 *
 * <p>Cost: at most m! placements for m queens. It extends all partial placements by one column at a
 * time, so that no branch depends on whether a queen is attacked, which the processor could not
 * predict.
 *
 * <p>Invariant: after k columns, the list holds each placement of the first k queens exactly once.
 */
public final class ClassLister {
  /** While a placement is partial, the rows left to fill sit above its code. */
  private static final int ROWS_LEFT = PartnerCodes.BITS;

  private final int boardSize;

  /** By row parity and column, the rows where a queen may stand. */
  private final int[][] openRows;

  private final PlacementList[] levels = {new PlacementList(), new PlacementList()};

  public ClassLister(Board board) {
    boardSize = board.size();
    openRows = new int[2][boardSize];
    int[] candidates = board.candidateMasks();
    for (int row = 0; row < boardSize; row++) {
      for (int column = 0; column < boardSize; column++) {
        openRows[row % 2][column] |= (candidates[row] >>> column & 1) << (row / 2);
      }
    }
  }

  /** Appends the placements on exactly these rows and columns. */
  public void list(Lines rows, Lines columns, PlacementList out) {
    PlacementList partial = levels[0];
    partial.size = 0;
    PlacementList start = columns.size() == 0 ? out : partial;
    start.reserve(start.size + 1);
    start.diagonals[start.size] = 0;
    start.codes[start.size++] = PartnerCodes.EMPTY | (long) rows.mask() << ROWS_LEFT;

    int queen = 0;
    for (int rest = columns.shape(); rest != 0; rest &= rest - 1) {
      int column = Integer.numberOfTrailingZeros(rest);
      int open = openRows[rows.parity()][columns.first() + 2 * column];
      long step = PartnerCodes.step(queen, Lines.count(boardSize, rows.parity()));
      int choices = columns.size() - queen++;
      PlacementList next = levels[queen % 2];
      next.size = 0;
      next = choices == 1 ? out : next;
      next.reserve(next.size + partial.size * choices);
      extend(partial, column, open, step, next);
      partial = next;
    }
  }

  private static void extend(
      PlacementList partial, int column, int open, long step, PlacementList out) {
    long[] outDiagonals = out.diagonals;
    long[] outCodes = out.codes;
    long topSquare = Diagonals.of(0, column);
    int size = out.size;
    for (int index = 0; index < partial.size; index++) {
      long taken = partial.diagonals[index];
      long code = partial.codes[index];
      for (int rows = (int) (code >>> ROWS_LEFT) & open; rows != 0; rows &= rows - 1) {
        int row = Integer.numberOfTrailingZeros(rows);
        long square = topSquare << row;
        outDiagonals[size] = taken | square;
        outCodes[size] = code + row * step - (1L << ROWS_LEFT << row);
        // Keeps the placement just written only if the queen is not attacked.
        size += (int) (((taken & square) - 1) >>> 63);
      }
    }
    out.size = size;
  }
}
