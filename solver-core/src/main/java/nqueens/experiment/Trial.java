package nqueens.experiment;

import java.io.Serializable;
import java.util.List;
import nqueens.board.Placement;
import nqueens.search.SearchStep;
import org.jspecify.annotations.Nullable;

/**
 * One finished run of one series on one size. The names of its components, and of theirs, are the
 * format of an experiment's kept runs.
 *
 * @param number its place in the experiment, from 0
 * @param run its place among the runs of its series and size, from 1
 * @param seed the seed that repeats it
 * @param solved whether it found a solution
 * @param last where it ended, with its final population
 * @param seconds the time that it took on one thread
 * @param firstMark where its {@link #curve} begins
 * @param fitness the values of that curve
 * @param best its best individual, which is null where the outcome has no placement
 */
public record Trial(
    int number,
    int run,
    long seed,
    boolean solved,
    SearchStep last,
    double seconds,
    int firstMark,
    List<Long> fitness,
    @Nullable Placement best)
    implements Serializable {
  /** Returns how its fitness rose. */
  public Curve curve() {
    return new Curve(firstMark, fitness);
  }

  /** Returns the fitness of its best individual. */
  public long bestFitness() {
    return last.bestSoFar();
  }

  /** Returns the placements and moves that it scored. */
  public long evaluations() {
    return last.evaluations();
  }
}
