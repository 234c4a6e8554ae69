package nqueens.experiment;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.search.Cancellation;
import nqueens.search.RandomMethod;
import nqueens.search.SearchListener;
import nqueens.search.SearchResult;
import nqueens.search.Seeds;
import nqueens.search.TaskPool;
import nqueens.support.BadInputException;

/**
 * Every series, run several times on every size. Trials are numbered by series, size and run.
 *
 * @param series the methods, or their variants
 * @param sizes the board sizes, which are kept in ascending order
 * @param runs the trials of each series on each size
 * @param seed the seed from which each trial's is derived
 */
public record Experiment(List<Series> series, List<Integer> sizes, int runs, long seed)
    implements Serializable {

  /** Puts the sizes in order, and refuses an experiment with no trial. */
  public Experiment {
    series = List.copyOf(series);
    sizes = sizes.stream().distinct().sorted().toList();
    if (series.isEmpty() || sizes.isEmpty() || runs < 1) {
      throw new BadInputException("An experiment needs a method, a size and a run");
    }
    if ((double) series.size() * sizes.size() * runs > Integer.MAX_VALUE) {
      throw new BadInputException("An experiment may have up to %s trials", Integer.MAX_VALUE);
    }
  }

  /** Returns the number of trials. */
  public int trials() {
    return series.size() * sizes.size() * runs;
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
    Series one = series.get(trial / runs / sizes.size());
    RandomMethod method = one.method();
    int size = size(trial);
    int run = trial % runs + 1;
    long trialSeed = Seeds.derive(seed, method.name().hashCode(), size, run);
    Curve.Recorder recorder = new Curve.Recorder();
    long start = System.nanoTime();
    SearchResult result =
        method.run(
            Board.plain(size),
            trialSeed,
            one.budget(),
            SearchListener.ofSteps(recorder),
            cancellation);
    double seconds = (System.nanoTime() - start) / 1e9;
    Curve curve = recorder.finish(result.last());
    return new Trial(
        trial,
        run,
        trialSeed,
        result.outcome().isSolved(),
        result.last(),
        seconds,
        curve.firstMark(),
        curve.fitness(),
        result.outcome().placement().orElse(null));
  }

  /** Runs the numbered trials on threads, and hands each over on the calling thread as it ends. */
  public void run(
      List<Integer> order, int threads, Cancellation cancellation, Consumer<Trial> receiver) {
    try (TaskPool<Trial> pool = new TaskPool<>(threads)) {
      order.forEach(trial -> pool.submit(closed -> run(trial, closed)));
      pool.drain(cancellation, receiver);
    }
  }

  /** Groups all the trials, given in any order, by series and then by size. */
  public Results summarise(Collection<Trial> trials) {
    List<Trial> sorted = trials.stream().sorted(Comparator.comparingInt(Trial::number)).toList();
    List<RunSample> samples = new ArrayList<>();
    for (Series one : series) {
      for (int size : sizes) {
        int first = samples.size() * runs;
        samples.add(new RunSample(one, size, sorted.subList(first, first + runs)));
      }
    }
    return new Results(List.copyOf(samples));
  }

  private int size(int trial) {
    return sizes.get(trial / runs % sizes.size());
  }
}
