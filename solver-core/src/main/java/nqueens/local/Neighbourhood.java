package nqueens.local;

import java.io.Serializable;
import nqueens.board.Placement;

/**
 * The placements that a {@link HillClimber} can reach in one step.
 *
 * <pre>{@code
 * // Only the queens of adjacent rows trade columns.
 * Neighbourhood adjacent = (current, moves) -> {
 *   for (int row = 1; row < current.size(); row++) {
 *     moves.swap(row - 1, row);
 *   }
 * };
 * HillClimber climber = HillClimber.DEFAULT.withNeighbourhood(adjacent);
 * }</pre>
 */
@FunctionalInterface
public interface Neighbourhood extends Serializable {
  /** Takes neighbours one at a time, so that none need be built or stored. */
  interface Moves {
    /** Offers the neighbour in which the queens of two rows trade columns. */
    void swap(int row, int otherRow);

    /** Offers the neighbour in which a row's queen stands on this column. */
    void move(int row, int column);

    /** Offers any other placement of the same size. It is scored in full. */
    void jump(Placement neighbour);
  }

  /** Offers each neighbour of a placement, in an order that depends on the placement alone. */
  void offer(Placement current, Moves moves);

  /** Returns the n(n − 1)/2 swaps of two queens' columns. A permutation stays a permutation. */
  static Neighbourhood swap() {
    return StandardNeighbourhood.SWAP;
  }

  /** Returns the n(n − 1) moves of one queen along its row. */
  static Neighbourhood moveOneQueen() {
    return StandardNeighbourhood.MOVE;
  }
}
