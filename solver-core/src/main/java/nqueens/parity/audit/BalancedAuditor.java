package nqueens.parity.audit;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import nqueens.board.Board;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.RowGrid;
import nqueens.parity.lines.Term;
import nqueens.search.Cancellation;

/**
 * Recounts a balanced unit with nothing but its definition in common with the counter.
 *
 * <pre>{@code
 * unit = Σ over its terms  Σ over cells  term weight × cell weight × first(cell) × second(cell)
 * }</pre>
 *
 * <p>Cost: two whole matrices for each term, in scalar code.
 *
 * <p>Invariant: it takes none of the counter's short cuts. It lists placements itself, applies no
 * bound within a unit, keeps no matrix for the next term, and copies no cell from an equal one.
 */
public final class BalancedAuditor {
  /** The memory allowed for each placement of a list, with room for both lists to grow. */
  private static final int BYTES_PER_PLACEMENT = 200;

  private final Cancellation cancellation;
  private final int size;
  private final int[] candidates;
  private final int maxPlacements;

  public BalancedAuditor(Board board, long memoryBytes, Cancellation cancellation) {
    this.cancellation = cancellation;
    this.size = board.size();
    this.candidates = board.candidateMasks();
    this.maxPlacements =
        (int) Math.min(1 << 24, Math.max(0, memoryBytes) / BYTES_PER_PLACEMENT + 1);
  }

  public long count(RowGrid grid, List<Term> terms, DoubleConsumer progress) {
    int[] evens = grid.sets(0);
    int[] odds = grid.sets(1);
    int[] firstEvens = new int[evens.length];
    int[] secondEvens = new int[evens.length];
    Arrays.setAll(firstEvens, at -> grid.counts(at) ? rows(0, evens[at]) : AuditList.SKIP);
    Arrays.setAll(secondEvens, at -> grid.counts(at) ? otherRows(0, evens[at]) : AuditList.SKIP);
    int[] firstOdds = Arrays.stream(odds).map(set -> rows(1, set)).toArray();
    int[] secondOdds = Arrays.stream(odds).map(set -> otherRows(1, set)).toArray();

    long sum = 0;
    for (int index = 0; index < terms.size(); index++) {
      Term term = terms.get(index);
      Columns own = term.columns();
      Columns other = own.complement(size);
      int[] first = matrix(firstEvens, own.anchor(), firstOdds, own.partner());
      int[] second = matrix(secondEvens, other.partner(), secondOdds, other.anchor());
      for (int cell = 0; cell < first.length; cell++) {
        int weight = term.weight() * grid.weight(cell / odds.length, cell % odds.length);
        sum = Math.addExact(sum, Math.multiplyExact((long) first[cell] * second[cell], weight));
      }
      progress.accept((index + 1.0) / terms.size());
    }
    return sum;
  }

  private static int rows(int parity, int set) {
    return new Lines(parity, set).onBoard();
  }

  private int otherRows(int parity, int set) {
    return new Lines(parity, set).complement(size).onBoard();
  }

  /** Counts a colour's matrix, given the columns of its queens on even rows and on odd rows. */
  private int[] matrix(int[] evens, Lines evenRowColumns, int[] odds, Lines oddRowColumns) {
    int[] cells = new int[evens.length * odds.length];
    AuditList left = new AuditList(candidates, evenRowColumns.onBoard(), cancellation);
    AuditList right = new AuditList(candidates, oddRowColumns.onBoard(), cancellation);
    for (int even = 0; even < evens.length; ) {
      even = left.fill(evens, even, odds.length, maxPlacements);
      for (int odd = 0; odd < odds.length; ) {
        odd = right.fill(odds, odd, 1, maxPlacements);
        new AuditSieve(left, right, cells, cancellation).run();
      }
    }
    return cells;
  }
}
