package nqueens.experiment;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import nqueens.search.Budget;
import nqueens.search.PopulationStatistics;

/**
 * The fitness that the runs of a sample had reached within a number of evaluations.
 *
 * @param sample the runs
 * @param evaluations their limit, or a power of ten below it
 * @param fitness the spread of the runs' best fitness by then
 * @param solved the runs that had solved by then
 */
public record BudgetFitness(
    RunSample sample, long evaluations, PopulationStatistics fitness, long solved) {
  private static final int DECADE = Curve.MARKS_PER_DECADE;

  /** Returns them by size, budget and series. Runs with no limit on evaluations have none. */
  public static List<BudgetFitness> of(Results results) {
    List<BudgetFitness> all = new ArrayList<>();
    for (List<RunSample> samples : results.bySize()) {
      int ended =
          samples.stream()
              .flatMap(sample -> sample.summary().trials().stream())
              .mapToInt(trial -> trial.curve().lastMark())
              .max()
              .orElseThrow();
      samples.stream()
          .filter(sample -> sample.budget().evaluations() != Budget.UNLIMITED.evaluations())
          .flatMap(sample -> upToLimit(sample, ended).stream())
          .sorted(Comparator.comparingLong(BudgetFitness::evaluations))
          .forEach(all::add);
    }
    return all;
  }

  /** From the mark {@code ended} on no run changes, so further powers of ten would only repeat. */
  private static List<BudgetFitness> upToLimit(RunSample sample, int ended) {
    Summary summary = sample.summary();
    long limit = sample.budget().evaluations();
    List<BudgetFitness> budgets = new ArrayList<>();
    for (int mark = 2 * DECADE; mark < ended && Curve.evaluationsAt(mark) < limit; mark += DECADE) {
      long[] fitness = fitnessAt(summary, mark);
      // Else some run had not finished its first step, and so had no fitness.
      if (fitness.length == sample.runs()) {
        long evaluations = Math.round(Curve.evaluationsAt(mark));
        budgets.add(
            new BudgetFitness(
                sample, evaluations, PopulationStatistics.of(fitness), summary.solvedAt(mark)));
      }
    }
    budgets.add(new BudgetFitness(sample, limit, summary.fitness(), summary.solved()));
    return budgets;
  }

  private static long[] fitnessAt(Summary summary, int mark) {
    return summary.trials().stream()
        .map(trial -> trial.curve().at(mark))
        .flatMapToLong(OptionalLong::stream)
        .toArray();
  }
}
