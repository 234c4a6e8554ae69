package nqueens.exact;

import java.util.Arrays;
import java.util.List;
import nqueens.board.Board;
import nqueens.board.Square;

/** A position of up to 64 rows. Each open line keeps its free squares as the bits of one word. */
final class WordPosition implements Position {
  /** With this few open rows, a wider outlook costs more than it saves. */
  private static final int ENDGAME_ROWS = 14;

  private final int size;
  private final long[][] freeByDepth;
  private final int[] placedRows;
  private final int[] columnOfRow;
  private final Outlook outlook;
  private long openRows;
  private long openColumns;
  private int depth;

  WordPosition(Board board, List<Square> queens) {
    size = board.size();
    freeByDepth = new long[size + 1][2 * size];
    outlook = new Outlook(size);
    placedRows = new int[size];
    columnOfRow = new int[size];
    Arrays.fill(columnOfRow, -1);
    openRows = -1L >>> (Long.SIZE - size);
    openColumns = openRows;
    Occupancy empty = new Occupancy(board, List.of());
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        if (empty.isClear(row, column)) {
          freeByDepth[0][row] |= 1L << column;
          freeByDepth[0][size + column] |= 1L << row;
        }
      }
    }
    queens.forEach(queen -> place(queen.row(), queen.column()));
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
    strike(openRows, 0, row, 1L << column);
    strike(openColumns, size, column, 1L << row);
  }

  private void strike(long open, int firstLine, int queenLine, long queen) {
    long[] before = freeByDepth[depth - 1];
    long[] after = freeByDepth[depth];
    for (long rest = open; rest != 0; rest &= rest - 1) {
      int line = Long.numberOfTrailingZeros(rest);
      int apart = Math.abs(line - queenLine);
      after[firstLine + line] =
          before[firstLine + line] & ~(queen | queen << apart | queen >>> apart);
    }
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
    int line = fewestSquares();
    return isForced(line) || openRows() <= ENDGAME_ROWS ? line : outlook.bestLine(freeByDepth[depth], openRows, openColumns);
  }

  private boolean isForced(int line) {
    return line == DEAD_END || Long.bitCount(freeByDepth[depth][line]) == 1;
  }

  private int fewestSquares() {
    int line = Math.min(tightest(openRows, 0), tightest(openColumns, size)) & 0xFF;
    return freeByDepth[depth][line] == 0 ? DEAD_END : line;
  }

  private int tightest(long open, int firstLine) {
    long[] free = freeByDepth[depth];
    int best = Integer.MAX_VALUE;
    for (long rest = open; rest != 0; rest &= rest - 1) {
      int line = firstLine + Long.numberOfTrailingZeros(rest);
      best = Math.min(best, Long.bitCount(free[line]) << Byte.SIZE | line);
    }
    return best;
  }

  @Override
  public int firstLine() {
    int line = fewestSquares();
    return isForced(line) ? line : Long.numberOfTrailingZeros(openRows);
  }

  @Override
  public int nextFree(int line, int from) {
    long free = from < size ? freeByDepth[depth][line] & -1L << from : 0;
    return Math.min(size, Long.numberOfTrailingZeros(free));
  }
}
