package nqueens.experiment;

import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.RandomMethod;
import nqueens.search.SearchListener;
import nqueens.search.SearchResult;

/**
 * A method under one combination of the varied settings. It keeps the method's name, from which an
 * {@link Experiment} derives its seeds, so all variants of a method run on the same seeds.
 *
 * @param method the method, with those settings
 * @param settings such as {@code population=50 elites=2}, or empty if none is varied
 * @param budget the limits of each run. They may be varied too, so they replace the experiment's.
 */
public record MethodVariant(RandomMethod method, String settings, Budget budget)
    implements RandomMethod {
  /** Returns a method of an experiment as a variant, if it is not one already. */
  public static MethodVariant of(RandomMethod method, Experiment experiment) {
    return method instanceof MethodVariant variant
        ? variant
        : new MethodVariant(method, "", experiment.budget());
  }

  /** Names the series: {@code ga population=50}, or just {@code ga}. */
  public String label() {
    return label(name(), settings);
  }

  static String label(String method, String settings) {
    return settings.isEmpty() ? method : method + " " + settings;
  }

  @Override
  public String name() {
    return method.name();
  }

  @Override
  public long memoryBytes(int size) {
    return method.memoryBytes(size);
  }

  @Override
  public SearchResult search(
      int size, long seed, Budget shared, SearchListener listener, Cancellation cancellation) {
    return method.search(size, seed, budget, listener, cancellation);
  }
}
