package nqueens.experiment;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.RandomMethod;
import nqueens.search.SearchListener;
import nqueens.search.SearchResult;
import nqueens.search.Seeds;
import nqueens.support.BadInputException;

/**
 * Every method, run several times on every size. Trials are numbered by method, size and run.
 *
 * @param methods the methods; two of the same name run on the same seeds
 * @param sizes the board sizes, which are kept in ascending order
 * @param runs the trials of each method on each size
 * @param seed the seed from which each trial's is derived
 * @param budget the limits of each trial
 */
public record Experiment(
    List<RandomMethod> methods, List<Integer> sizes, int runs, long seed, Budget budget)
    implements Serializable {

  /** Puts the sizes in order, and refuses an experiment with no trial. */
  public Experiment {
    methods = List.copyOf(methods);
    sizes = sizes.stream().distinct().sorted().toList();
    if (methods.isEmpty() || sizes.isEmpty() || runs < 1) {
      throw new BadInputException("An experiment needs a method, a size and a run");
    }
    if ((double) methods.size() * sizes.size() * runs > Integer.MAX_VALUE) {
      throw new BadInputException("An experiment may have up to %s trials", Integer.MAX_VALUE);
    }
  }

  /** Returns the number of trials. */
  public int trials() {
    return methods.size() * sizes.size() * runs;
  }

  /** Returns a trial's rough cost: the square of its size, as for the genetic algorithm. */
  public double cost(int trial) {
    return Math.pow(size(trial), 2);
  }

  /**
   * Returns the trials' numbers with the costliest first, so that parallel workers finish together.
   */
  public List<Integer> costliestFirst() {
    Comparator<Integer> byCost = Comparator.comparingDouble(this::cost);
    return IntStream.range(0, trials()).boxed().sorted(byCost.reversed()).toList();
  }

  /** Runs a trial. Its seed does not depend on which other methods and sizes are run. */
  public Trial run(int trial, Cancellation cancellation) {
    RandomMethod method = methods.get(trial / runs / sizes.size());
    int size = size(trial);
    int run = trial % runs + 1;
    long trialSeed = Seeds.derive(seed, method.name().hashCode(), size, run);
    Curve.Recorder curve = new Curve.Recorder();
    long start = System.nanoTime();
    SearchResult result =
        method.run(
            Board.plain(size), trialSeed, budget, SearchListener.ofSteps(curve), cancellation);
    double seconds = (System.nanoTime() - start) / 1e9;
    return new Trial(
        trial,
        run,
        trialSeed,
        result.outcome().isSolved(),
        result.last(),
        seconds,
        curve.finish(result.last()),
        result.outcome().placement());
  }

  /** Groups all the trials, given in any order, by method and then by size. */
  public List<Summary> summarise(List<Trial> trials) {
    List<Trial> sorted = trials.stream().sorted(Comparator.comparingInt(Trial::number)).toList();
    List<Summary> summaries = new ArrayList<>();
    for (RandomMethod method : methods) {
      for (int size : sizes) {
        int first = summaries.size() * runs;
        summaries.add(new Summary(method.name(), size, sorted.subList(first, first + runs)));
      }
    }
    return List.copyOf(summaries);
  }

  private int size(int trial) {
    return sizes.get(trial / runs % sizes.size());
  }
}
