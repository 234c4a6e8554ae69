package nqueens.experiment;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/**
 * Every pair of series on every size that has a solution. Solved runs rank by their evaluations.
 * Unsolved runs rank below them all, and among themselves by fitness.
 *
 * @param all the comparisons, by size and then in the order of the series
 */
public record Comparisons(List<Comparison> all) {
  /** The highest chance that any difference in a report is called real when it is not. */
  public static final double LEVEL = 0.05;

  private record Pair(RunSample first, RunSample second, RankTest test) {}

  public static Comparisons of(Results results) {
    List<Pair> pairs =
        results.bySize().stream()
            .filter(samples -> hasSolution(samples.get(0).size()))
            .flatMap(samples -> pairs(samples).stream())
            .toList();
    double[] adjusted =
        RankTest.holm(pairs.stream().mapToDouble(pair -> pair.test().p()).toArray());
    List<Comparison> all = new ArrayList<>();
    for (Pair pair : pairs) {
      RankTest test = pair.test();
      double corrected = adjusted[all.size()];
      all.add(new Comparison(pair.first(), pair.second(), test.effect(), test.p(), corrected));
    }
    return new Comparisons(List.copyOf(all));
  }

  /** Returns the comparisons of each size. */
  public List<List<Comparison>> bySize() {
    return List.copyOf(
        all.stream().collect(groupingBy(Comparison::size, LinkedHashMap::new, toList())).values());
  }

  /** Returns the differences that are larger than chance, each with the better series first. */
  public List<Comparison> significant() {
    return all.stream().filter(Comparison::isSignificant).map(Comparison::betterFirst).toList();
  }

  /** Returns the fewest runs of each series with which a comparison could pass the correction. */
  public int minRuns() {
    int runs = 1;
    while (all.size() * RankTest.smallestP(runs, runs) > LEVEL) {
      runs++;
    }
    return runs;
  }

  /** Tells whether no outcome of these runs could have passed the correction. */
  public boolean hasTooFewRuns() {
    return !all.isEmpty() && all.get(0).first().runs() < minRuns();
  }

  /** No method searches the other boards, so testing them would only weaken the other tests. */
  private static boolean hasSolution(int size) {
    return size != 2 && size != 3;
  }

  private static List<Pair> pairs(List<RunSample> samples) {
    long mostSpent =
        samples.stream()
            .flatMap(sample -> sample.trials().stream())
            .mapToLong(Trial::evaluations)
            .max()
            .orElseThrow();
    List<double[]> scores = samples.stream().map(sample -> scores(sample, mostSpent)).toList();
    List<Pair> pairs = new ArrayList<>();
    for (int first = 0; first < samples.size(); first++) {
      for (int second = first + 1; second < samples.size(); second++) {
        RankTest test = RankTest.of(scores.get(first), scores.get(second));
        pairs.add(new Pair(samples.get(first), samples.get(second), test));
      }
    }
    return pairs;
  }

  /** Returns a number for each run, which is the lower the better the run ranks. */
  private static double[] scores(RunSample sample, long mostSpent) {
    long unsolved = mostSpent + 1 + sample.optimum();
    return sample.trials().stream()
        .mapToLong(trial -> trial.solved() ? trial.evaluations() : unsolved - trial.bestFitness())
        .asDoubleStream()
        .toArray();
  }
}
