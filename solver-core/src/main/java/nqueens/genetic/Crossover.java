package nqueens.genetic;

import nqueens.board.Placement;
import nqueens.search.LargeBoards;
import nqueens.search.Meter;

/**
 * Makes one permutation from two parents, in O(n). The child takes a run of consecutive rows from
 * one parent, the donor, and the rest from the other, the receiver.
 *
 * <pre>{@code
 * Breeding breeding = new Breeding(100, 4, 1, Crossover.ORDER, 0.6, 0.7);
 * GeneticAlgorithm algorithm = GeneticAlgorithm.PLAIN.withBreeding(breeding);
 * }</pre>
 */
public enum Crossover {
  /** Partially mapped crossover: the other rows keep the receiver's columns where they can. */
  PMX {
    @Override
    int[] cross(Placement receiver, Placement donor, int from, int to, Meter meter) {
      int[] child = receiver.toArray();
      int[] rowOf = new int[child.length];
      for (int row = 0; row < child.length; row++) {
        LargeBoards.poll(meter, row);
        rowOf[child[row]] = row;
      }
      for (int row = from; row < to; row++) {
        LargeBoards.poll(meter, row);
        int wanted = donor.column(row);
        int displaced = child[row];
        child[rowOf[wanted]] = displaced;
        rowOf[displaced] = rowOf[wanted];
        child[row] = wanted;
      }
      return child;
    }
  },

  /** Order crossover: the other columns follow the run in the receiver's order, wrapping round. */
  ORDER {
    @Override
    int[] cross(Placement receiver, Placement donor, int from, int to, Meter meter) {
      int size = receiver.size();
      int[] child = new int[size];
      boolean[] taken = new boolean[size];
      for (int row = from; row < to; row++) {
        LargeBoards.poll(meter, row);
        child[row] = donor.column(row);
        taken[child[row]] = true;
      }
      int next = to;
      for (int row = to; row < to + size; row++) {
        LargeBoards.poll(meter, row);
        int column = receiver.column(row < size ? row : row - size);
        if (!taken[column]) {
          child[next < size ? next : next - size] = column;
          next++;
        }
      }
      return child;
    }
  };

  /** Returns a child with the donor's columns on the rows {@code from} to {@code to}, exclusive. */
  abstract int[] cross(Placement receiver, Placement donor, int from, int to, Meter meter);
}
