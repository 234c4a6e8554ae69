package nqueens.local;

import nqueens.board.Placement;
import nqueens.search.LargeBoards;
import nqueens.search.Meter;
import nqueens.search.OutOfTimeException;
import nqueens.support.BadInputException;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** One step of a climb: finds the best neighbour that is no worse, with ties broken at random. */
final class BestNeighbour implements Neighbourhood.Moves {
  private final FitnessFunction function;
  private final Position position;
  private final Placement current;
  private final UniformRandomProvider random;
  private final Meter meter;
  private final int workPerMove;
  private long fitness;
  private long ties;
  private @Nullable Runnable step;

  /** Leaves a neighbourhood's loops when the budget ends inside them. */
  private static final class Exhausted extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  BestNeighbour(
      FitnessFunction function, Position position, UniformRandomProvider random, Meter meter) {
    this.function = function;
    this.position = position;
    this.current = position.placement();
    this.random = random;
    this.meter = meter;
    this.workPerMove = position instanceof LineCountPosition ? 1 : current.size();
  }

  /**
   * Moves to the best neighbour scoring {@code minFitness} or more, and tells whether there was
   * one.
   */
  boolean take(Neighbourhood neighbourhood, long minFitness) {
    fitness = minFitness;
    try {
      if (neighbourhood == StandardNeighbourhood.SWAP
          && position instanceof LineCountPosition counted) {
        offerSwaps(counted);
      } else {
        neighbourhood.offer(current, this);
      }
    } catch (Exhausted | OutOfTimeException e) {
      // The budget has ended, and the best of the neighbours that it paid for is taken.
    }
    if (step != null) {
      step.run();
    }
    return step != null;
  }

  /** Returns the fitness of the neighbour taken. */
  long fitness() {
    return fitness;
  }

  @Override
  public void swap(int row, int otherRow) {
    charge(workPerMove);
    considerSwap(row, otherRow);
  }

  @Override
  public void move(int row, int column) {
    charge(workPerMove);
    if (wins(position.fitnessAfterMove(row, column))) {
      step = () -> position.move(row, column);
    }
  }

  @Override
  public void jump(Placement neighbour) {
    if (neighbour.size() != current.size()) {
      throw new BadInputException(
          "A neighbour needs " + current.size() + " queens, not " + neighbour.size());
    }
    charge(current.size());
    if (wins(function.score(neighbour))) {
      step =
          () -> {
            for (int row = 0; row < neighbour.size(); row++) {
              position.move(row, neighbour.column(row));
            }
          };
    }
  }

  /**
   * A fast path for the standard swaps, with the same choice and the same evaluations. It charges
   * the meter in batches, and skips a swap that would lose even if it freed both queens.
   */
  private void offerSwaps(LineCountPosition counted) {
    int[] attackers = counted.diagonalAttackers(meter);
    for (int row = 0; row < attackers.length - 1 && !meter.isExhausted(); row++) {
      for (int from = row + 1; from < attackers.length && !meter.isExhausted(); ) {
        int swaps =
            (int)
                Math.min(
                    Math.min(attackers.length - from, LargeBoards.ROWS_PER_POLL),
                    meter.remaining());
        int needed = (int) ((fitness - counted.fitness()) / 2) - attackers[row];
        for (int other = from; other < from + swaps; other++) {
          if (attackers[other] >= needed) {
            considerSwap(row, other);
          }
        }
        from += swaps;
        meter.charge(swaps, swaps);
      }
    }
  }

  private void considerSwap(int row, int otherRow) {
    if (wins(position.fitnessAfterSwap(row, otherRow))) {
      step =
          () -> {
            position.move(row, current.column(otherRow));
            position.move(otherRow, current.column(row));
          };
    }
  }

  private void charge(int work) {
    if (meter.isExhausted()) {
      throw new Exhausted();
    }
    meter.charge(1, work);
  }

  /** Tells whether a neighbour is the new choice. The k-th of equal ones wins with chance 1/k. */
  private boolean wins(long score) {
    if (score < fitness) {
      return false;
    }
    ties = score > fitness ? 1 : ties + 1;
    fitness = score;
    return ties == 1 || random.nextLong(ties) == 0;
  }
}
