package nqueens.parity.placement;

import java.util.Arrays;
import nqueens.parity.lines.Lines;

/**
 * Lists the placements of a class's queens in some of its columns, once for each row set.
 *
 * <p>It extends all partial placements by one column at a time, so that no branch depends on
 * whether a queen is attacked, which the processor could not predict.
 */
final class ColumnLister {
  /** While a placement is partial, the rows left to fill sit above its code. */
  private static final int ROWS_LEFT = PartnerCodes.BITS;

  private static final int UNLISTED = -1;

  /** The placements of all row sets so far. Their codes lack {@link PartnerCodes#EMPTY}. */
  final PlacementList placements = new PlacementList();

  private final PlacementList[] levels = {new PlacementList(), new PlacementList()};
  private final int[] starts;
  private final int[] ends;

  /** For each queen: her column within the class, her open rows and her step in a code. */
  private final int[] columns = new int[PartnerCodes.MAX_QUEENS];

  private final int[] openRows = new int[PartnerCodes.MAX_QUEENS];
  private final long[] steps = new long[PartnerCodes.MAX_QUEENS];
  private int queens;

  ColumnLister(int boardSize) {
    starts = new int[Lines.all(boardSize, 0) + 1];
    ends = new int[starts.length];
  }

  /** Forgets all columns and placements. */
  void clear() {
    Arrays.fill(starts, UNLISTED);
    placements.size = 0;
    queens = 0;
  }

  void addColumn(int column, int open, long step) {
    columns[queens] = column;
    openRows[queens] = open;
    steps[queens++] = step;
  }

  int queens() {
    return queens;
  }

  /** Returns where the {@link #placements} on these rows start, and lists them if they are new. */
  int start(int rows) {
    if (starts[rows] == UNLISTED) {
      starts[rows] = placements.size;
      list(rows);
      ends[rows] = placements.size;
    }
    return starts[rows];
  }

  /** Returns where they end. It must be called after {@link #start}. */
  int end(int rows) {
    return ends[rows];
  }

  private void list(int rows) {
    PlacementList partial = levels[0];
    partial.size = 0;
    PlacementList first = queens == 0 ? placements : partial;
    first.reserve(first.size + 1);
    first.diagonals[first.size] = 0;
    first.codes[first.size++] = (long) rows << ROWS_LEFT;
    for (int queen = 0; queen < queens; queen++) {
      PlacementList next = levels[(queen + 1) % 2];
      next.size = 0;
      next = queen == queens - 1 ? placements : next;
      next.reserve(next.size + partial.size * (queens - queen));
      extend(partial, queen, next);
      partial = next;
    }
  }

  private void extend(PlacementList partial, int queen, PlacementList out) {
    long[] outDiagonals = out.diagonals;
    long[] outCodes = out.codes;
    long topSquare = Diagonals.of(0, columns[queen]);
    long step = steps[queen];
    int open = openRows[queen];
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
