package nqueens.experiment;

import java.util.Optional;
import nqueens.board.Placement;
import nqueens.search.SearchStep;

/**
 * One finished run of one method on one size.
 *
 * @param number its place in the experiment, from 0
 * @param run its place among the runs of its method and size, from 1
 * @param seed the seed that repeats it
 * @param solved whether it found a solution
 * @param last where it ended, with its final population
 * @param seconds the time that it took on one thread
 * @param curve how its fitness rose
 * @param best its best individual, which is empty where the outcome has no placement
 */
public record Trial(
    int number,
    int run,
    long seed,
    boolean solved,
    SearchStep last,
    double seconds,
    Curve curve,
    Optional<Placement> best) {

  /** Returns the fitness of its best individual. */
  public long fitness() {
    return last.bestSoFar();
  }

  /** Returns the placements and moves that it scored. */
  public long evaluations() {
    return last.evaluations();
  }
}
