package nqueens.cli.method;

import static java.util.Objects.requireNonNullElse;

import nqueens.cli.options.Converters;
import nqueens.genetic.Breeding;
import nqueens.genetic.Climbing;
import nqueens.genetic.Crossover;
import nqueens.genetic.GeneticAlgorithm;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the genetic algorithm and the hybrid. */
final class GeneticOptions extends OptionGroup {
  private static final class Population extends Converters.IntRange {
    Population() {
      super(2, 10_000_000);
    }
  }

  @Option(
      names = "--population",
      paramLabel = "K",
      converter = Population.class,
      description = "ga, hybrid: the individuals in a population (default 100).")
  private @Nullable Integer population;

  @Option(
      names = "--tournament",
      paramLabel = "K",
      description = "ga, hybrid: the individuals drawn to choose one parent (default 4).")
  private @Nullable Integer tournament;

  @Option(
      names = "--elites",
      paramLabel = "K",
      description = "ga, hybrid: the best individuals that survive unchanged (default 1).")
  private @Nullable Integer elites;

  @Option(
      names = "--crossover",
      paramLabel = "pmx|order",
      description = "ga, hybrid: the crossover operator (default pmx).")
  private @Nullable Crossover crossover;

  @Option(
      names = "--crossover-rate",
      paramLabel = "P",
      converter = Converters.Probability.class,
      description = "ga, hybrid: the chance that a child has two parents (default 0.6).")
  private @Nullable Double crossoverRate;

  @Option(
      names = "--mutation-rate",
      paramLabel = "P",
      converter = Converters.Probability.class,
      description = "ga, hybrid: the chance of one swap in a child (default 0.7).")
  private @Nullable Double mutationRate;

  @Option(
      names = "--generations",
      paramLabel = "G",
      converter = Converters.NotNegativeLong.class,
      description = "ga, hybrid: stop after G generations (default 100000).")
  private @Nullable Long generations;

  @Option(
      names = "--stagnation",
      paramLabel = "G",
      converter = Converters.PositiveLong.class,
      description = "ga, hybrid: stop after G generations with no better individual.")
  private @Nullable Long stagnation;

  GeneticAlgorithm algorithm(Climbing climbing) {
    GeneticAlgorithm defaults = GeneticAlgorithm.PLAIN;
    return new GeneticAlgorithm(
        breeding(defaults.breeding()),
        climbing,
        requireNonNullElse(generations, defaults.generations()),
        requireNonNullElse(stagnation, defaults.stagnation()));
  }

  private Breeding breeding(Breeding defaults) {
    int size = requireNonNullElse(population, defaults.population());
    return new Breeding(
        size,
        within("--tournament", tournament, Math.min(defaults.tournament(), size), 1, size),
        within("--elites", elites, defaults.elites(), 0, size - 1),
        requireNonNullElse(crossover, defaults.crossover()),
        requireNonNullElse(crossoverRate, defaults.crossoverRate()),
        requireNonNullElse(mutationRate, defaults.mutationRate()));
  }
}
