package nqueens.cli.method;

import static java.util.Objects.requireNonNullElse;

import nqueens.cli.options.Converters;
import nqueens.genetic.GeneticAlgorithm;
import nqueens.genetic.IslandModel;
import nqueens.genetic.Topology;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the island model. */
final class IslandOptions extends OptionGroup {
  private static final int DEFAULT_ISLANDS = 4;

  private static final class IslandCount extends Converters.IntRange {
    IslandCount() {
      super(1, 10_000);
    }
  }

  @Option(
      names = "--islands",
      paramLabel = "K",
      converter = IslandCount.class,
      description = "ga, hybrid: evolve K populations that exchange migrants.")
  private @Nullable Integer islands;

  @Option(
      names = "--epoch-length",
      paramLabel = "G",
      converter = Converters.Positive.class,
      description = "islands: the generations between migrations (default: from N).")
  private int epochLength = IslandModel.AUTOMATIC;

  @Option(
      names = "--migrants",
      paramLabel = "K",
      description = "islands: the individuals that arrive at each migration (default 2).")
  private @Nullable Integer migrants;

  @Option(
      names = "--topology",
      paramLabel = "ring|full|none",
      description = "islands: which islands exchange migrants (default ring).")
  private Topology topology = Topology.RING;

  boolean areAskedFor() {
    return islands != null;
  }

  IslandModel model(GeneticAlgorithm algorithm) {
    IslandModel usual = IslandModel.of(algorithm, requireNonNullElse(islands, DEFAULT_ISLANDS));
    int population = algorithm.breeding().population();
    int arrivals = within("--migrants", migrants, usual.migrants(), 0, population - 1);
    return new IslandModel(algorithm, usual.islands(), epochLength, arrivals, topology);
  }
}
