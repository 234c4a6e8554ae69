package nqueens.pages.report;

import nqueens.genetic.Breeding;
import nqueens.genetic.Climbing;
import nqueens.genetic.GeneticAlgorithm;
import nqueens.genetic.IslandModel;
import nqueens.local.HillClimbing;
import nqueens.local.MinConflicts;
import nqueens.local.Neighbourhood;
import nqueens.search.RandomMethod;
import nqueens.support.Labels;
import nqueens.support.NumberFormats;

/** A method and all its settings, defaults included, in words. */
final class MethodText {
  private MethodText() {}

  static String describe(RandomMethod method) {
    if (method instanceof HillClimbing climbing) {
      return hillClimbing(climbing);
    }
    if (method instanceof GeneticAlgorithm algorithm) {
      return breeding(algorithm.breeding()) + climbing(algorithm.climbing()) + limits(algorithm);
    }
    if (method instanceof IslandModel model) {
      return islands(model) + describe(model.algorithm());
    }
    return method instanceof MinConflicts
        ? "A greedy random start, repaired by swaps, and begun again if the repair fails."
        : method.toString();
  }

  private static String hillClimbing(HillClimbing method) {
    boolean swaps = method.climber().neighbourhood().equals(Neighbourhood.swap());
    return "Steepest ascent from a random permutation, by %s. Sideways moves in a row: at most %s. %s"
        .formatted(
            swaps ? "swapping two queens' columns" : "moving one queen along its row",
            method.climber().sidewaysLimit(),
            method.restarts() ? "Restarted until solved." : "One climb, with no restart.");
  }

  private static String breeding(Breeding breeding) {
    return ("A genetic algorithm on %s permutations. Tournaments of %s, elite of %s, %s crossover at"
            + " rate %s, swap mutation at rate %s. ")
        .formatted(
            breeding.population(),
            breeding.tournament(),
            breeding.elites(),
            breeding.crossover(),
            NumberFormats.exact(breeding.crossoverRate()),
            NumberFormats.exact(breeding.mutationRate()));
  }

  private static String climbing(Climbing climbing) {
    return climbing.equals(Climbing.NONE)
        ? ""
        : "A child climbs by swaps with chance %s. Moves in a climb: at most %s, and %s sideways. "
            .formatted(
                NumberFormats.exact(climbing.rate()),
                climbing.steps(),
                Math.min(climbing.steps(), climbing.sideways()));
  }

  private static String limits(GeneticAlgorithm algorithm) {
    String stagnation =
        algorithm.stagnation() == Long.MAX_VALUE
            ? ""
            : ", and " + algorithm.stagnation() + " in a row without progress";
    return "Generations: at most " + algorithm.generations() + stagnation + ".";
  }

  private static String islands(IslandModel model) {
    return "Islands: %s. Topology: %s. Migrants: %s. Generations in an epoch: %s. On each island: "
        .formatted(
            model.islands(),
            Labels.of(model.topology()),
            model.migrants(),
            model.epochLength() == IslandModel.AUTOMATIC ? "chosen from n" : model.epochLength());
  }
}
