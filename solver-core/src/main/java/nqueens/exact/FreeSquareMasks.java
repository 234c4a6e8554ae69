package nqueens.exact;

import java.util.Arrays;
import java.util.stream.IntStream;
import nqueens.board.Board;

/**
 * A partial placement of up to 64 rows. Each open line keeps its free squares as the bits of a
 * {@code long}. Each depth has its own copy, so taking a queen back is O(1).
 */
final class FreeSquareMasks implements PartialPlacement {
  /** With this few open rows, {@link BranchingHeuristic} costs more than it saves. */
  private static final int MAX_ROWS_WITHOUT_HEURISTIC = 14;

  /** A line's rank is its free squares times this, plus its number, which is always smaller. */
  private static final int RANK_PER_SQUARE = 2 * Long.SIZE;

  private final int size;
  private final long[][] freeByDepth;
  private final int[] minRankByDepth;
  private final int[] placedRows;
  private final int[] columnOfRow;
  private final BranchingHeuristic heuristic;
  private long openRows;
  private long openColumns;
  private int depth;

  FreeSquareMasks(Board board) {
    size = board.size();
    freeByDepth = new long[size + 1][2 * size];
    heuristic = new BranchingHeuristic(size);
    minRankByDepth = new int[size + 1];
    placedRows = new int[size];
    columnOfRow = new int[size];
    Arrays.fill(columnOfRow, -1);
    openRows = -1L >>> (Long.SIZE - size);
    openColumns = openRows;

    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        if (board.isOpen(row, column)) {
          freeByDepth[0][row] |= 1L << column;
          freeByDepth[0][size + column] |= 1L << row;
        }
      }
    }
    minRankByDepth[0] =
        IntStream.range(0, 2 * size).map(line -> rank(line, freeByDepth[0][line])).min().orElse(0);
    board.queens().forEach(queen -> place(queen.row(), queen.column()));
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public int openRows() {
    return size - depth;
  }

  @Override
  public int[] columns() {
    return columnOfRow.clone();
  }

  @Override
  public void place(int row, int column) {
    openRows ^= 1L << row;
    openColumns ^= 1L << column;
    columnOfRow[row] = column;
    placedRows[depth++] = row;
    int minRank = removeAttacked(openRows, 0, row, 1L << column);
    // A row with no free square is a dead end, so the columns need no update.
    minRankByDepth[depth] =
        minRank < RANK_PER_SQUARE
            ? minRank
            : Math.min(minRank, removeAttacked(openColumns, size, column, 1L << row));
  }

  /** Takes what a queen attacks out of the open rows or columns, and returns their lowest rank. */
  private int removeAttacked(long open, int firstLine, int queenLine, long queen) {
    long[] before = freeByDepth[depth - 1];
    long[] after = freeByDepth[depth];
    int minRank = Integer.MAX_VALUE;
    for (long rest = open; rest != 0; rest &= rest - 1) {
      int index = Long.numberOfTrailingZeros(rest);
      int apart = Math.abs(index - queenLine);
      long free = before[firstLine + index] & ~(queen | queen << apart | queen >>> apart);
      after[firstLine + index] = free;
      minRank = Math.min(minRank, rank(firstLine + index, free));
    }
    return minRank;
  }

  /** Orders lines by their free squares. */
  private static int rank(int line, long free) {
    return Long.bitCount(free) * RANK_PER_SQUARE + line;
  }

  @Override
  public void takeBack() {
    int row = placedRows[--depth];
    openRows ^= 1L << row;
    openColumns ^= 1L << columnOfRow[row];
    columnOfRow[row] = -1;
  }

  @Override
  public int tightestLine() {
    return minRankByDepth[depth] < 2 * RANK_PER_SQUARE || openRows() <= MAX_ROWS_WITHOUT_HEURISTIC
        ? fewestSquares()
        : heuristic.bestLine(freeByDepth[depth], openRows, openColumns);
  }

  @Override
  public int firstLine() {
    return minRankByDepth[depth] < 2 * RANK_PER_SQUARE
        ? fewestSquares()
        : Long.numberOfTrailingZeros(openRows);
  }

  private int fewestSquares() {
    return minRankByDepth[depth] < RANK_PER_SQUARE
        ? DEAD_END
        : minRankByDepth[depth] & (RANK_PER_SQUARE - 1);
  }

  @Override
  public int nextFree(int line, int from) {
    long free = from < size ? freeByDepth[depth][line] & -1L << from : 0;
    return Math.min(size, Long.numberOfTrailingZeros(free));
  }
}
