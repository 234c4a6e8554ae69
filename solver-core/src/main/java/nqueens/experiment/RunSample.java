package nqueens.experiment;

import nqueens.search.Budget;

/**
 * The runs of one series on one size. A series is a method, or one variant of it.
 *
 * @param variant the {@link MethodVariant#settings()}
 * @param budget the limits of each run
 * @param summary the runs
 */
public record RunSample(String variant, Budget budget, Summary summary) {
  /** Names the series, as {@link MethodVariant#label()} does. */
  public String label() {
    return MethodVariant.label(summary.method(), variant);
  }

  public int size() {
    return summary.size();
  }

  public int runs() {
    return summary.trials().size();
  }

  public Spread spread(Cost cost) {
    return Spread.of(summary.trials(), cost);
  }
}
