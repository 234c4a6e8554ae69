package nqueens.cli.method;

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
  private int population = Breeding.DEFAULT.population();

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
  private Crossover crossover = Breeding.DEFAULT.crossover();

  @Option(
      names = "--crossover-rate",
      paramLabel = "P",
      converter = Converters.Probability.class,
      description = "ga, hybrid: the chance that a child has two parents (default 0.6).")
  private double crossoverRate = Breeding.DEFAULT.crossoverRate();

  @Option(
      names = "--mutation-rate",
      paramLabel = "P",
      converter = Converters.Probability.class,
      description = "ga, hybrid: the chance of one swap in a child (default 0.7).")
  private double mutationRate = Breeding.DEFAULT.mutationRate();

  @Option(
      names = "--generations",
      paramLabel = "G",
      converter = Converters.NotNegativeLong.class,
      description = "ga, hybrid: stop after G generations (default 100000).")
  private long generations = GeneticAlgorithm.PLAIN.generations();

  @Option(
      names = "--stagnation",
      paramLabel = "G",
      converter = Converters.PositiveLong.class,
      description = "ga, hybrid: stop after G generations with no better individual.")
  private long stagnation = GeneticAlgorithm.PLAIN.stagnation();

  GeneticAlgorithm algorithm(Climbing climbing) {
    int usualTournament = Math.min(Breeding.DEFAULT.tournament(), population);
    Breeding breeding =
        new Breeding(
            population,
            within("--tournament", tournament, usualTournament, 1, population),
            within("--elites", elites, Breeding.DEFAULT.elites(), 0, population - 1),
            crossover,
            crossoverRate,
            mutationRate);
    return new GeneticAlgorithm(breeding, climbing, generations, stagnation);
  }
}
