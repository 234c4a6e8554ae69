package nqueens.genetic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import nqueens.board.Board;
import nqueens.local.HillClimber;
import nqueens.local.HillClimbing;
import nqueens.local.MinConflicts;
import nqueens.local.Neighbourhood;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Digests;
import nqueens.search.Outcome;
import nqueens.search.RandomMethod;
import nqueens.search.SearchListener;
import nqueens.search.SearchStep;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * A seed must give what it gave in release 1.0.0: users repeat runs by seed, and stored island
 * snapshots resume through the same draws. Never change a line of the file to make this pass.
 */
class SeededResultsTest {
  @ParameterizedTest
  @CsvFileSource(resources = "seeded-results.csv", numLinesToSkip = 1)
  void seedGivesTheReleasedResult(
      String method, int n, long seed, @Nullable Long evaluations, String outcome, String history) {
    assertThat(run(method, n, seed, evaluations)).containsExactly(outcome, history);
  }

  static List<String> run(String method, int n, long seed, @Nullable Long evaluations) {
    Budget budget =
        evaluations == null ? Budget.UNLIMITED : Budget.UNLIMITED.withEvaluations(evaluations);
    List<SearchStep> steps = new ArrayList<>();
    Outcome outcome =
        named(method)
            .run(
                Board.plain(n),
                seed,
                budget,
                SearchListener.ofSteps(steps::add),
                Cancellation.NEVER)
            .outcome();
    return List.of(Digests.of(outcome), Digests.of(steps));
  }

  private static RandomMethod named(String name) {
    HillClimber moving = HillClimber.DEFAULT.withNeighbourhood(Neighbourhood.moveOneQueen());
    GeneticAlgorithm small =
        GeneticAlgorithm.PLAIN.withBreeding(Breeding.DEFAULT.withPopulation(8));
    return switch (name) {
      case "climb-swap" -> HillClimbing.DEFAULT;
      case "climb-move" -> new HillClimbing(moving, true);
      case "min-conflicts" -> new MinConflicts();
      case "ga-pmx" -> GeneticAlgorithm.PLAIN;
      case "ga-small" -> small;
      case "ga-order" -> small.withBreeding(new Breeding(30, 3, 2, Crossover.ORDER, 0.5, 0.8));
      case "hybrid" -> GeneticAlgorithm.HYBRID;
      case "hybrid-islands" -> IslandModel.of(small.withClimbing(Climbing.DEFAULT), 3);
      default -> new IslandModel(small, 3, 5, 2, Topology.valueOf(name.toUpperCase(Locale.ROOT)));
    };
  }
}
