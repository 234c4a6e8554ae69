package nqueens.parity.units;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import nqueens.board.Board;
import nqueens.parity.audit.BalancedAuditor;
import nqueens.parity.counter.BalancedCounter;
import nqueens.parity.counter.Workbench;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.Ring;
import nqueens.parity.lines.RowGrid;
import nqueens.parity.lines.Term;
import nqueens.plan.TermCounter.Claims;
import nqueens.search.Cancellation;

/**
 * Units of rings that start from one anchor, and share their row sets. It holds only the sizes of
 * its grid and its units, and builds them when asked.
 *
 * <p>Of two families with the same first even row set, one's lists of row sets must be prefixes of
 * the other's: the counter keeps the partner placements of one family for the next.
 *
 * @param anchor the anchor columns of the first term, which are even, as a mask
 * @param terms about how many terms the units hold in all. Only the cost model reads it
 * @param evenSets how many even row sets the grid has
 * @param oddSets how many odd row sets the grid has
 * @param rings builds the rings of each unit
 */
public record BalancedFamily(
    int anchor,
    int units,
    long terms,
    int evenSets,
    int oddSets,
    Supplier<RowGrid> grid,
    Supplier<List<List<Ring>>> rings)
    implements Family {
  /** For each colour, 2 bytes of value and 4 for the index of its source; 3 for stored cells. */
  private static final int BYTES_PER_CELL = 15;

  /** Makes a unit of each ring. They belong to no plan version. */
  public static BalancedFamily listed(int anchor, RowGrid grid, List<Ring> rings) {
    int terms = rings.stream().mapToInt(Ring::length).sum();
    int evens = grid.sets(0).length;
    int odds = grid.sets(1).length;
    return new BalancedFamily(
        anchor, rings.size(), terms, evens, odds, () -> grid, () -> Chunks.cut(rings, 1));
  }

  /** Returns the number of queens in the anchor class. */
  int queens() {
    return Integer.bitCount(anchor);
  }

  long cells() {
    return (long) evenSets * oddSets;
  }

  /** Joins so many units into each new one. Their rings go side by side, and share their tiles. */
  BalancedFamily bundled(int length) {
    int bundles = Chunks.count(units, length);
    return new BalancedFamily(
        anchor, bundles, terms, evenSets, oddSets, grid, () -> Chunks.join(runs(), length));
  }

  @Override
  public List<List<Ring>> runs() {
    return rings.get();
  }

  @Override
  public int blackQueens(int boardSize) {
    return 2 * queens() - boardSize % 2;
  }

  @Override
  public double seconds(CostModel model) {
    return model.seconds(this);
  }

  /** The longer the lists, the more the counter's tiles save. */
  @Override
  public double auditSlowdown(Board board) {
    return 20 + (board.isPlain() ? 4 * Math.max(0, board.size() - 20) : 0);
  }

  @Override
  public long matrixBytes(int boardSize) {
    return cells() * BYTES_PER_CELL;
  }

  @Override
  public long count(
      int place,
      Workbench bench,
      Claims claims,
      Cancellation cancellation,
      DoubleConsumer progress) {
    Supplier<BalancedCounter> maker = () -> new BalancedCounter(bench, grid.get(), runs());
    return bench
        .counter(BalancedCounter.class, this, maker)
        .count(place, claims, cancellation, progress);
  }

  @Override
  public long audit(
      int place, Board board, long memory, Cancellation cancellation, DoubleConsumer progress) {
    List<Term> unit = Ring.terms(runs().get(place), board.size());
    return new BalancedAuditor(board, memory, cancellation).count(grid.get(), unit, progress);
  }

  @Override
  public Family takeApart(int place, int boardSize, UnitText text) {
    RowGrid rows = grid.get();
    text.begin("balanced");
    text.addRows(rows);
    List<Ring> singles = new ArrayList<>();
    for (Term term : Ring.terms(runs().get(place), boardSize)) {
      Columns columns = term.columns();
      text.addTerm(
          columns.anchor().parity() == 0 ? "black" : "white", columns.onBoard(), term.weight());
      singles.add(new Ring(columns, 1, 1));
    }
    return listed(anchor, rows, singles);
  }
}
