package nqueens.genetic;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.genetic.Migration.Migrant;
import nqueens.search.Cancellation;
import nqueens.search.PopulationStatistics;
import nqueens.search.SearchListener;
import nqueens.search.SearchResult;
import nqueens.search.SearchStep;

/** The reports of all islands at the end of one epoch, in the order of the islands. */
record EpochReports(List<IslandReport> reports, GeneticAlgorithm algorithm) {
  static EpochReports of(List<Island> islands, IslandModel model) {
    return new EpochReports(
        islands.stream().map(island -> IslandReport.of(island, model.migrants())).toList(),
        model.algorithm());
  }

  /**
   * Returns the island with a solution, or else the best individual. Of equals, it takes the one
   * with the fewest generations.
   */
  IslandReport bestIsland() {
    return reports.stream()
        .min(
            Comparator.comparing((IslandReport report) -> !solves(report))
                .thenComparing(IslandReport::champion, Individual.BEST_FIRST)
                .thenComparingLong(IslandReport::generation))
        .orElseThrow();
  }

  boolean isSolved() {
    return reports.stream().anyMatch(this::solves);
  }

  private boolean solves(IslandReport report) {
    return algorithm.operators().isSolution(report.champion());
  }

  /** Counts the islands that have spent their share of a budget. */
  long exhausted(long evaluations) {
    return IntStream.range(0, reports.size()).filter(i -> isExhausted(i, evaluations)).count();
  }

  /** Returns who arrives on each island. One that has spent its share of a budget takes nobody. */
  List<List<Migrant>> arrivals(Topology topology, long evaluations, Cancellation cancellation) {
    List<List<Migrant>> emigrants =
        IntStream.range(0, reports.size()).mapToObj(this::emigrants).toList();
    return IntStream.range(0, reports.size())
        .mapToObj(
            island -> {
              // With every island sending to every other, this loop is quadratic.
              cancellation.check();
              return isExhausted(island, evaluations)
                  ? List.<Migrant>of()
                  : topology.arrivals(island, emigrants);
            })
        .toList();
  }

  private List<Migrant> emigrants(int island) {
    return reports.get(island).emigrants().stream().map(one -> new Migrant(island, one)).toList();
  }

  private boolean isExhausted(int island, long evaluations) {
    return reports.get(island).evaluations() >= Epoch.share(evaluations, reports.size(), island);
  }

  void tell(SearchListener listener, int epoch) {
    if (listener.wantsEvents()) {
      listener.onEvent(new EpochEnd(epoch, step(), bestIsland().champion(), reports));
    }
  }

  SearchResult result(String reasonIfUnsolved) {
    return algorithm.result(bestIsland().champion(), step(), reasonIfUnsolved);
  }

  /** Sums up the epoch, under the generation that solved it or else the last one bred. */
  SearchStep step() {
    long bred = reports.stream().mapToLong(IslandReport::generation).max().orElseThrow();
    long[] fitness =
        reports.stream().flatMap(report -> report.fitness().stream()).mapToLong(f -> f).toArray();
    PopulationStatistics population = PopulationStatistics.of(fitness);
    long bestChampion =
        reports.stream().mapToLong(report -> report.champion().fitness()).max().orElseThrow();
    return new SearchStep(
        isSolved() ? bestIsland().generation() : bred,
        reports.stream().mapToLong(IslandReport::evaluations).sum(),
        Math.max(bestChampion, population.best()),
        population);
  }
}
