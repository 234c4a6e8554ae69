package nqueens.parity.placement;

import nqueens.board.Board;
import nqueens.parity.lines.Lines;
import org.jspecify.annotations.Nullable;

/**
 * Lists the placements of a class: the ways to put queens, no two on one diagonal, on given rows
 * and columns, each of one parity.
 *
 * <p>Cost: at most m! placements for m queens. It lists the left and the right half of the columns
 * apart, and pairs the two lists for each way to deal the rows. The halves are kept while the
 * columns stay the same, so it is quickest on many row sets in a row.
 *
 * <p>Invariant: a placement deals its rows in exactly one way, so it is listed exactly once.
 */
public final class ClassLister {
  private final int boardSize;

  /** By row parity and column, the rows where a queen may stand. */
  private final int[][] openRows;

  private final ColumnLister left;
  private final ColumnLister right;
  private @Nullable Lines listedColumns;
  private int listedRowParity;

  public ClassLister(Board board) {
    boardSize = board.size();
    left = new ColumnLister(boardSize);
    right = new ColumnLister(boardSize);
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
    if (listedColumns == null
        || listedColumns.mask() != columns.mask()
        || listedColumns.parity() != columns.parity()
        || listedRowParity != rows.parity()) {
      begin(rows.parity(), columns);
    }
    int leftRows = 0;
    do {
      if (Integer.bitCount(leftRows) == left.queens()) {
        pair(leftRows, rows.mask() ^ leftRows, out);
      }
      // The next subset of the rows.
      leftRows = (leftRows - rows.mask()) & rows.mask();
    } while (leftRows != 0);
  }

  private void begin(int rowParity, Lines columns) {
    left.clear();
    right.clear();
    int queen = 0;
    for (int rest = columns.shape(); rest != 0; rest &= rest - 1) {
      int column = Integer.numberOfTrailingZeros(rest);
      int open = openRows[rowParity][columns.first() + 2 * column];
      long step = PartnerCodes.step(queen, Lines.count(boardSize, rowParity));
      (queen++ < columns.size() / 2 ? left : right).addColumn(column, open, step);
    }
    listedColumns = columns;
    listedRowParity = rowParity;
  }

  private void pair(int leftRows, int rightRows, PlacementList out) {
    int leftFrom = left.start(leftRows);
    int leftTo = left.end(leftRows);
    int from = right.start(rightRows);
    int to = right.end(rightRows);
    out.reserve(out.size + (leftTo - leftFrom) * (to - from));
    for (int one = leftFrom; one < leftTo; one++) {
      long code = PartnerCodes.EMPTY + left.placements.codes[one];
      out.appendJoined(left.placements.diagonals[one], code, right.placements, from, to);
    }
  }
}
