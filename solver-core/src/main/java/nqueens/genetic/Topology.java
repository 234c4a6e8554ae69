package nqueens.genetic;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.genetic.Migration.Migrant;

/**
 * Which islands send migrants to which.
 *
 * <pre>{@code
 * // Four islands. Every 16 generations, each takes the best two of all the others.
 * IslandModel model = new IslandModel(GeneticAlgorithm.PLAIN, 4, 16, 2, Topology.FULL);
 * }</pre>
 */
public enum Topology {
  /** Each island takes the best of the one before it. */
  RING,
  /** Each island takes the best among the emigrants of all the others. */
  FULL,
  /** The islands never meet. */
  NONE;

  /** Returns the migrants that arrive on an island, given what each island sends. */
  List<Migrant> arrivals(int island, List<List<Migrant>> emigrants) {
    int islands = emigrants.size();
    if (islands == 1) {
      return List.of();
    }
    return switch (this) {
      case RING -> emigrants.get((island + islands - 1) % islands);
      case FULL ->
          IntStream.range(1, islands)
              .mapToObj(distance -> emigrants.get((island + distance) % islands))
              .flatMap(List::stream)
              .sorted(Comparator.comparing(Migrant::individual, Individual.BEST_FIRST))
              .limit(emigrants.get(island).size())
              .toList();
      case NONE -> List.of();
    };
  }
}
