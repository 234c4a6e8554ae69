package nqueens.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import nqueens.search.SearchStep;

/**
 * A run's best fitness at fixed marks of evaluations. All runs share the marks, so they compare at
 * equal effort, and a curve stays short however long its run.
 *
 * @param firstMark the first mark by which the run had finished a step
 * @param fitness the best fitness at each mark from there, up to the first one after the run's end
 */
public record Curve(int firstMark, List<Long> fitness) {
  /** Marks are evenly spaced on a logarithmic scale, with this many to a power of ten. */
  public static final int MARKS_PER_DECADE = 8;

  /** Returns the evaluations at a mark. Mark 0 is one evaluation. */
  public static double evaluationsAt(int mark) {
    return StrictMath.pow(10, (double) mark / MARKS_PER_DECADE);
  }

  /** Returns the first mark that the whole run fits in. */
  public int lastMark() {
    return firstMark + fitness.size() - 1;
  }

  /** Returns the best fitness of the steps finished by a mark. A run that has ended keeps it. */
  public OptionalLong at(int mark) {
    return mark < firstMark
        ? OptionalLong.empty()
        : OptionalLong.of(fitness.get(Math.min(mark, lastMark()) - firstMark));
  }

  /** Builds the curve from the steps of a run. */
  static final class Recorder implements Consumer<SearchStep> {
    private final List<Long> fitness = new ArrayList<>();
    private int mark;
    private double evaluationsAtMark = 1;
    private boolean started;
    private long best;

    @Override
    public void accept(SearchStep step) {
      while (evaluationsAtMark < step.evaluations()) {
        if (started) {
          fitness.add(best);
        }
        evaluationsAtMark = evaluationsAt(++mark);
      }
      started = true;
      best = step.bestSoFar();
    }

    Curve finish(SearchStep last) {
      accept(last);
      fitness.add(best);
      return new Curve(mark + 1 - fitness.size(), List.copyOf(fitness));
    }
  }
}
