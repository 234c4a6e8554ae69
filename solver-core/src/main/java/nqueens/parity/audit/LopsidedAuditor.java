package nqueens.parity.audit;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import nqueens.board.Board;
import nqueens.parity.lines.LargeAnchor;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.LopsidedTerm;
import nqueens.search.Cancellation;

/**
 * Recounts the terms of a lopsided family. It finds each partner by backtracking, row by row, with
 * no shades, no tables and no moment bound.
 */
public final class LopsidedAuditor {
  private final int size;
  private final int[] candidates;
  private final LargeAnchor anchor;
  private final Cancellation cancellation;

  /** The rows and the columns that the partner may take, as masks over the board. */
  private final int rows;

  private final int columns;

  /** The sets of those that it can leave to the small colour, ascending. */
  private final int[] rowsLeft;

  private final int[] columnsLeft;
  private final int[] smallColour;

  /** For each set of columns that is left, how often its partners count. */
  private final int[] weights;

  public LopsidedAuditor(Board board, LargeAnchor anchor, Cancellation cancellation) {
    this.size = board.size();
    this.candidates = board.candidateMasks();
    this.anchor = anchor;
    this.cancellation = cancellation;
    this.rows = new Lines(1 - anchor.rows().parity(), 0).complement(size).onBoard();
    this.columns = new Lines(1 - anchor.columnParity(), 0).complement(size).onBoard();
    this.rowsLeft = setsLeft(1 - anchor.rows().parity());
    this.columnsLeft = setsLeft(1 - anchor.columnParity());
    this.smallColour = new int[rowsLeft.length * columnsLeft.length];
    this.weights = new int[columnsLeft.length];
    for (int set : anchor.partnerColumns(size)) {
      int left = new Lines(1 - anchor.columnParity(), set).complement(size).onBoard();
      weights[Arrays.binarySearch(columnsLeft, left)] = anchor.weight(set, size);
    }
  }

  private int[] setsLeft(int parity) {
    int lines = Lines.count(size, parity);
    return Lines.subsets(lines, lines - anchor.partnerQueens(size))
        .map(set -> new Lines(parity, set).onBoard())
        .sorted()
        .toArray();
  }

  public long count(List<LopsidedTerm> terms, DoubleConsumer progress) {
    long sum = 0;
    for (int index = 0; index < terms.size(); index++) {
      LopsidedTerm term = terms.get(index);
      countSmallColour(term.columns());
      long value = placeAnchor(anchor.rows().onBoard(), term.columns().onBoard(), 0, 0);
      sum = Math.addExact(sum, Math.multiplyExact(value, term.weight()));
      progress.accept((index + 1.0) / terms.size());
    }
    return sum;
  }

  private void countSmallColour(Lines anchorColumns) {
    AuditList onFixedRows = new AuditList(candidates, 0, cancellation);
    AuditList onFixedColumns = new AuditList(candidates, 0, cancellation);
    for (int index = 0; index < columnsLeft.length; index++) {
      onFixedRows.place(anchor.rows().complement(size).onBoard(), columnsLeft[index], 0, index);
    }
    for (int index = 0; index < rowsLeft.length; index++) {
      int offset = index * columnsLeft.length;
      onFixedColumns.place(rowsLeft[index], anchorColumns.complement(size).onBoard(), 0, offset);
    }
    Arrays.fill(smallColour, 0);
    new AuditSieve(onFixedRows, onFixedColumns, smallColour, cancellation).run();
  }

  /** The diagonals have bit row + column, and bit column − row + N − 1, for each queen. */
  private long placeAnchor(int rowsToFill, int freeColumns, long sums, long differences) {
    if (rowsToFill == 0) {
      cancellation.check();
      long longest = size % 2 == 0 ? 1L << (size - 1) : 0;
      long deniedSum = anchor.isBlack() ? 0 : longest;
      long deniedDifference = longest - deniedSum;
      int queens = anchor.partnerQueens(size);
      long sum =
          placePartner(rows, 0, columns, sums | deniedSum, differences | deniedDifference, queens);
      boolean taken = (sums & deniedSum) != 0 || (differences & deniedDifference) != 0;
      return taken ? Math.multiplyExact(sum, 2) : sum;
    }
    int row = Integer.numberOfTrailingZeros(rowsToFill);
    long sum = 0;
    for (int rest = safe(row, freeColumns, sums, differences); rest != 0; rest &= rest - 1) {
      long column = Integer.toUnsignedLong(rest & -rest);
      long part =
          placeAnchor(
              rowsToFill & (rowsToFill - 1),
              freeColumns ^ (int) column,
              sums | column << row,
              differences | column << (size - 1 - row));
      sum = Math.addExact(sum, part);
    }
    return sum;
  }

  /** Puts the next queen on any row ahead, and adds up the small colour's cells at the ends. */
  private long placePartner(
      int rowsAhead, int rowsPassed, int freeColumns, long sums, long differences, int queens) {
    if (queens == 0) {
      int row = Arrays.binarySearch(rowsLeft, rowsAhead | rowsPassed);
      int column = Arrays.binarySearch(columnsLeft, freeColumns);
      return (long) weights[column] * smallColour[row * columnsLeft.length + column];
    }
    long sum = 0;
    for (int ahead = rowsAhead; Integer.bitCount(ahead) >= queens; ahead &= ahead - 1) {
      int row = Integer.numberOfTrailingZeros(ahead);
      for (int rest = safe(row, freeColumns, sums, differences); rest != 0; rest &= rest - 1) {
        long column = Integer.toUnsignedLong(rest & -rest);
        sum +=
            placePartner(
                ahead & (ahead - 1),
                rowsPassed | (rowsAhead ^ ahead),
                freeColumns ^ (int) column,
                sums | column << row,
                differences | column << (size - 1 - row),
                queens - 1);
      }
    }
    return sum;
  }

  private int safe(int row, int freeColumns, long sums, long differences) {
    return freeColumns & ~(int) (sums >>> row | differences >>> (size - 1 - row));
  }
}
