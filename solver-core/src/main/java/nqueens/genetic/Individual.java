package nqueens.genetic;

import java.io.Serializable;
import java.util.BitSet;
import java.util.Comparator;
import nqueens.board.Placement;

/**
 * A member of a population.
 *
 * @param placement a permutation of the columns, unless {@link Operators} made something else
 * @param fitness its {@link nqueens.board.Fitness}, or its score under the operators' function
 */
public record Individual(Placement placement, long fitness) implements Serializable {
  static final Comparator<Individual> BEST_FIRST =
      (one, other) -> Long.compare(other.fitness, one.fitness);

  /** Stops at the first attack, which on a large board comes after a few rows. */
  boolean hasNoAttack() {
    int size = placement.size();
    BitSet columns = new BitSet();
    BitSet sums = new BitSet();
    BitSet differences = new BitSet();
    for (int row = 0; row < size; row++) {
      int column = placement.column(row);
      if (columns.get(column) || sums.get(row + column) || differences.get(row - column + size)) {
        return false;
      }
      columns.set(column);
      sums.set(row + column);
      differences.set(row - column + size);
    }
    return true;
  }
}
