package nqueens.experiment;

import java.io.Serializable;
import java.util.List;
import nqueens.search.Budget;
import nqueens.search.RandomMethod;

/**
 * A method under one combination of the varied settings: one line of an experiment's plots.
 *
 * @param method the method, with those settings. All series of one name run on the same seeds
 * @param variant such as {@code population=50 elites=2}, or empty if nothing is varied
 * @param budget the limits of each run
 * @param arguments the words with which {@code solve} repeats a run, beside its size and its seed
 */
public record Series(RandomMethod method, String variant, Budget budget, List<String> arguments)
    implements Serializable {
  /** Names the series: {@code ga population=50}, or just {@code ga}. */
  public String label() {
    return variant.isEmpty() ? method.name() : method.name() + " " + variant;
  }
}
