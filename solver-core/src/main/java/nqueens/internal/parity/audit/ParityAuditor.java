package nqueens.internal.parity.audit;

import java.util.Arrays;
import nqueens.board.Board;
import nqueens.internal.parity.lines.Columns;
import nqueens.internal.parity.lines.Lines;
import nqueens.internal.parity.lines.RowGrid;
import nqueens.internal.parity.units.Family;
import nqueens.internal.parity.units.Term;
import nqueens.internal.parity.units.UnitNumbering;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;

/**
 * Recounts units with nothing but their definition in common with {@link ParityCounter}: it lists
 * placements itself, uses no bound, and counts every cell of every matrix where it stands.
 */
public final class ParityAuditor implements UnitCounter {
  private static final int BYTES_PER_PLACEMENT = 200;

  private final UnitNumbering numbering;
  private final int size;
  private final int[] candidates;
  private final int maxPlacements;

  public ParityAuditor(Board board, UnitNumbering numbering, long memoryBytes) {
    this.numbering = numbering;
    this.size = board.size();
    this.candidates = board.candidateMasks();
    this.maxPlacements = (int) Math.min(1 << 24, memoryBytes / BYTES_PER_PLACEMENT + 1);
  }

  @Override
  public long count(long unit, Cancellation cancellation) {
    Family family = numbering.familyOf(unit);
    RowGrid grid = numbering.rows(family);
    int[] evens = grid.sets(0);
    int[] odds = grid.sets(1);
    int[] blackEvens = new int[evens.length];
    int[] whiteEvens = new int[evens.length];
    Arrays.setAll(blackEvens, at -> grid.counts(at) ? rows(0, evens[at]) : AuditList.SKIP);
    Arrays.setAll(whiteEvens, at -> grid.counts(at) ? otherRows(0, evens[at]) : AuditList.SKIP);
    int[] blackOdds = Arrays.stream(odds).map(set -> rows(1, set)).toArray();
    int[] whiteOdds = Arrays.stream(odds).map(set -> otherRows(1, set)).toArray();

    long sum = 0;
    for (Term term : numbering.units(family).get(numbering.placeInFamily(unit))) {
      Columns own = term.columns();
      Columns other = own.complement(size);
      int[] black = matrix(blackEvens, own.anchor(), blackOdds, own.partner(), cancellation);
      int[] white = matrix(whiteEvens, other.partner(), whiteOdds, other.anchor(), cancellation);
      for (int cell = 0; cell < black.length; cell++) {
        int weight = term.weight() * grid.weight(cell / odds.length, cell % odds.length);
        sum = Math.addExact(sum, Math.multiplyExact((long) black[cell] * white[cell], weight));
      }
    }
    return sum;
  }

  private static int rows(int parity, int set) {
    return new Lines(parity, set).onBoard();
  }

  private int otherRows(int parity, int set) {
    return new Lines(parity, set).complement(size).onBoard();
  }

  private int[] matrix(
      int[] evens, Lines evenColumns, int[] odds, Lines oddColumns, Cancellation cancellation) {
    int[] cells = new int[evens.length * odds.length];
    AuditList left = new AuditList(candidates, evenColumns.onBoard(), cancellation);
    AuditList right = new AuditList(candidates, oddColumns.onBoard(), cancellation);
    for (int even = 0; even < evens.length; ) {
      even = left.fill(evens, even, odds.length, maxPlacements);
      for (int odd = 0; odd < odds.length; ) {
        odd = right.fill(odds, odd, 1, maxPlacements);
        new AuditSieve(left, right, cells, cancellation).run();
      }
    }
    return cells;
  }

  @Override
  public String kernel() {
    return "audit-sieve";
  }
}
