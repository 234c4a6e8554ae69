package nqueens.experiment;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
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
      int ended = samples.stream().mapToInt(RunSample::lastMark).max().orElseThrow();
      samples.stream()
          .filter(
              sample -> sample.series().budget().evaluations() != Budget.UNLIMITED.evaluations())
          .flatMap(sample -> upToLimit(sample, ended).stream())
          .sorted(Comparator.comparingLong(BudgetFitness::evaluations))
          .forEach(all::add);
    }
    return all;
  }

  /** From the mark {@code ended} on no run changes, so further powers of ten would only repeat. */
  private static List<BudgetFitness> upToLimit(RunSample sample, int ended) {
    long limit = sample.series().budget().evaluations();
    List<BudgetFitness> budgets = new ArrayList<>();
    for (int mark = 2 * DECADE; mark < ended && Curve.evaluationsAt(mark) < limit; mark += DECADE) {
      long evaluations = Math.round(Curve.evaluationsAt(mark));
      long solved = sample.solvedAt(mark);
      sample
          .fitnessAt(mark)
          .map(PopulationStatistics::of)
          .ifPresent(
              fitness -> budgets.add(new BudgetFitness(sample, evaluations, fitness, solved)));
    }
    budgets.add(new BudgetFitness(sample, limit, sample.fitness(), sample.solved()));
    return budgets;
  }
}
