package nqueens.genetic;

import java.util.function.Consumer;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.RandomMethod;
import nqueens.search.SearchResult;
import nqueens.search.SearchStep;

/**
 * A {@link GeneticAlgorithm} or an {@link IslandModel} with its operators. Those two cannot hold
 * them: a new component would break the record patterns in users' programs.
 */
record MethodWithOperators(RandomMethod settings, Operators operators) implements RandomMethod {
  @Override
  public String name() {
    return settings.name();
  }

  @Override
  public long memoryBytes(int size) {
    return settings.memoryBytes(size);
  }

  @Override
  public SearchResult search(
      int size,
      long seed,
      Budget budget,
      Consumer<SearchStep> observer,
      Cancellation cancellation) {
    return settings instanceof IslandModel model
        ? model.evolve(operators, size, seed, budget, observer, cancellation)
        : ((GeneticAlgorithm) settings)
            .evolve(operators, size, seed, budget, observer, cancellation);
  }
}
