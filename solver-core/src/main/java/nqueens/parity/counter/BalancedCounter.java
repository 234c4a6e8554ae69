package nqueens.parity.counter;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import nqueens.board.Board;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.RowGrid;
import nqueens.parity.units.Family;
import nqueens.parity.units.Term;
import nqueens.parity.units.UnitNumbering;
import nqueens.plan.TermCounter;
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
final class BalancedCounter {
  private final int size;
  private final Family family;
  private final List<List<Term>> units;
  private final RowGrid grid;
  private final ColourMatrix first;
  private final ColourMatrix second;
  private final PairCounter pairs;
  private final KeptMatrices kept;

  BalancedCounter(
      Board board, UnitNumbering numbering, Family family, PairCounter pairs, long keptBytes) {
    this.size = board.size();
    this.family = family;
    this.units = numbering.units(family);
    this.grid = numbering.rows(family);
    this.first = new ColourMatrix(board, grid, 0);
    this.second = new ColourMatrix(board, grid, 1);
    this.pairs = pairs;
    this.kept = new KeptMatrices(grid.cells(), keptBytes);
  }

  boolean serves(Family other) {
    return other.anchor() == family.anchor();
  }

  long count(
      int place, TermCounter.Claims claims, Cancellation cancellation, DoubleConsumer progress) {
    List<Term> terms = units.get(place);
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
      colour.gather(stored, values);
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
