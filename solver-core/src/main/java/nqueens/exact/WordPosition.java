package nqueens.exact;

import java.util.Arrays;
import java.util.stream.IntStream;
import nqueens.board.Board;

/** A position of up to 64 rows. Each open line keeps its free squares as the bits of one word. */
final class WordPosition implements Position {
  /** With this few open rows, a wider outlook costs more than it saves. */
  private static final int ENDGAME_ROWS = 14;

  private static final int ONE_SQUARE = 2 * Long.SIZE;

  private final int size;
  private final long[][] freeByDepth;
  private final int[] leastByDepth;
  private final int[] placedRows;
  private final int[] columnOfRow;
  private final Outlook outlook;
  private long openRows;
  private long openColumns;
  private int depth;

  WordPosition(Board board) {
    size = board.size();
    freeByDepth = new long[size + 1][2 * size];
    outlook = new Outlook(size);
    leastByDepth = new int[size + 1];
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
    leastByDepth[0] =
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
    int least = strike(openRows, 0, row, 1L << column);
    // Once a row has no square left, the columns no longer matter.
    leastByDepth[depth] =
        least < ONE_SQUARE ? least : Math.min(least, strike(openColumns, size, column, 1L << row));
  }

  /** Takes what a queen attacks out of the open rows or columns, and returns their least rank. */
  private int strike(long open, int firstLine, int queenLine, long queen) {
    long[] before = freeByDepth[depth - 1];
    long[] after = freeByDepth[depth];
    int least = Integer.MAX_VALUE;
    for (long rest = open; rest != 0; rest &= rest - 1) {
      int index = Long.numberOfTrailingZeros(rest);
      int apart = Math.abs(index - queenLine);
      long free = before[firstLine + index] & ~(queen | queen << apart | queen >>> apart);
      after[firstLine + index] = free;
      least = Math.min(least, rank(firstLine + index, free));
    }
    return least;
  }

  /** Orders lines by their free squares. */
  private static int rank(int line, long free) {
    return Long.bitCount(free) * ONE_SQUARE + line;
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
    return leastByDepth[depth] < 2 * ONE_SQUARE || openRows() <= ENDGAME_ROWS
        ? fewestSquares()
        : outlook.bestLine(freeByDepth[depth], openRows, openColumns);
  }

  @Override
  public int firstLine() {
    return leastByDepth[depth] < 2 * ONE_SQUARE
        ? fewestSquares()
        : Long.numberOfTrailingZeros(openRows);
  }

  private int fewestSquares() {
    return leastByDepth[depth] < ONE_SQUARE ? DEAD_END : leastByDepth[depth] & (ONE_SQUARE - 1);
  }

  @Override
  public int nextFree(int line, int from) {
    long free = from < size ? freeByDepth[depth][line] & -1L << from : 0;
    return Math.min(size, Long.numberOfTrailingZeros(free));
  }
}
