package nqueens.parity.counter;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.Ring;
import nqueens.parity.lines.RowGrid;
import nqueens.parity.lines.Term;
import nqueens.plan.TermCounter.Claims;
import nqueens.search.Cancellation;

/**
 * Counts the balanced units of one family as sums of products of the two colours' matrices.
 *
 * <pre>{@code
 * unit = Σ over its terms  term weight × Σ over cells  cell weight × first(cell) × second(cell)
 * }</pre>
 *
 * <p>Cost: up to two matrices and one dot product for each term. Along a ring, a matrix whose
 * columns only moved sideways is kept.
 */
public final class BalancedCounter {
  private final int size;
  private final List<List<Ring>> units;
  private final RowGrid grid;
  private final ColourMatrix first;
  private final ColourMatrix second;
  private final PairCounter pairs;
  private final KeptMatrices kept;

  public BalancedCounter(Workbench bench, RowGrid grid, List<List<Ring>> units) {
    bench.pairs.store.begin(grid.sets(0)[0]);
    this.size = bench.board().size();
    this.units = units;
    this.grid = grid;
    this.first = new ColourMatrix(bench.board(), grid, 0);
    this.second = new ColourMatrix(bench.board(), grid, 1);
    this.pairs = bench.pairs;
    this.kept = new KeptMatrices(grid.cells(), bench.keptBytes);
  }

  /** Returns the sum of the terms that it could claim, of the unit at a place in the family. */
  public long count(int place, Claims claims, Cancellation cancellation, DoubleConsumer progress) {
    List<Term> terms = Ring.terms(units.get(place), size);
    List<Integer> possible = new ArrayList<>();
    for (int term : sideBySide(terms, kept.capacity() - 1)) {
      Columns columns = terms.get(term).columns();
      if (first.isPossibleOn(columns) && second.isPossibleOn(columns.complement(size))) {
        possible.add(term);
      }
    }
    List<Integer> order = claims.fromStart(possible);
    long[] keys = new long[2 * order.size()];
    for (int index = 0; index < order.size(); index++) {
      Columns columns = terms.get(order.get(index)).columns();
      keys[2 * index] = first.key(columns);
      keys[2 * index + 1] = second.key(columns.complement(size));
    }
    long sum = 0;
    for (int index = 0; index < order.size(); index++) {
      cancellation.check();
      if (claims.claim(order.get(index), order.size())) {
        Term term = terms.get(order.get(index));
        Columns columns = term.columns();
        Matrix one = matrix(first, columns, keys, 2 * index, cancellation);
        Matrix other = matrix(second, columns.complement(size), keys, 2 * index + 1, cancellation);
        long product = Matrix.dot(grid, one, other);
        sum = Math.addExact(sum, Math.multiplyExact(product, term.weight()));
      }
      progress.accept((index + 1.0) / order.size());
    }
    return sum;
  }

  private Matrix matrix(
      ColourMatrix colour, Columns columns, long[] keys, int at, Cancellation cancellation) {
    Matrix values = kept.find(keys[at]);
    if (values == null) {
      short[] stored = pairs.count(colour.layout, columns, cancellation);
      // The search starts at this term's first key, so that neither of its matrices is replaced.
      values = kept.replace(keys[at], keys, at & -2);
      colour.gather(stored, pairs.carries, values);
    }
    return values;
  }

  /**
   * Orders terms' indexes so that up to {@code width} rings take each step together. They have the
   * same anchors at each step, which are then tiled once for all of them. A ring that comes back to
   * its first anchor goes on beside itself.
   */
  private List<Integer> sideBySide(List<Term> terms, int width) {
    List<Integer> starts = new ArrayList<>();
    for (int index = 0; index < terms.size(); index++) {
      if (index == 0 || terms.get(index).columns().sameAnchor(terms.get(0).columns())) {
        starts.add(index);
      }
    }
    int rings = starts.size();
    starts.add(terms.size());
    List<Integer> ordered = new ArrayList<>();
    for (int firstRing = 0; firstRing < rings; firstRing += width) {
      int lastRing = Math.min(rings, firstRing + width);
      for (int step = 0; ordered.size() < starts.get(lastRing); step++) {
        for (int ring = firstRing; ring < lastRing; ring++) {
          if (starts.get(ring) + step < starts.get(ring + 1)) {
            ordered.add(starts.get(ring) + step);
          }
        }
      }
    }
    return ordered;
  }
}
