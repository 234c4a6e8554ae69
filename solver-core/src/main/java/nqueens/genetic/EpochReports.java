package nqueens.genetic;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.search.Cancellation;
import nqueens.search.PopulationStatistics;
import nqueens.search.SearchStep;

/** The reports of all islands at the end of one epoch, in the order of the islands. */
record EpochReports(List<IslandReport> reports) {
  static EpochReports of(List<Island> islands, int migrants) {
    return new EpochReports(
        islands.stream().map(island -> IslandReport.of(island, migrants)).toList());
  }

  /**
   * Returns the island with the best individual. Of equals, it takes the one with the fewest
   * generations.
   */
  IslandReport bestIsland() {
    return reports.stream()
        .min(
            Comparator.comparing(IslandReport::champion, Individual.BEST_FIRST)
                .thenComparingLong(IslandReport::generation))
        .orElseThrow();
  }

  boolean isSolved() {
    return bestIsland().champion().isSolution();
  }

  /** Counts the islands that have spent their share of a budget. */
  long exhausted(long evaluations) {
    return IntStream.range(0, reports.size())
        .filter(i -> reports.get(i).evaluations() >= Epoch.share(evaluations, reports.size(), i))
        .count();
  }

  List<List<Individual>> arrivals(Topology topology, Cancellation cancellation) {
    List<List<Individual>> emigrants = reports.stream().map(IslandReport::emigrants).toList();
    return IntStream.range(0, reports.size())
        .mapToObj(
            island -> {
              // With every island sending to every other, this loop is quadratic.
              cancellation.check();
              return topology.arrivals(island, emigrants);
            })
        .toList();
  }

  /** Sums up the epoch, under the generation that solved it or else the last one bred. */
  SearchStep step() {
    long bred = reports.stream().mapToLong(IslandReport::generation).max().orElseThrow();
    long[] fitness =
        reports.stream().flatMap(report -> report.fitness().stream()).mapToLong(f -> f).toArray();
    return new SearchStep(
        isSolved() ? bestIsland().generation() : bred,
        reports.stream().mapToLong(IslandReport::evaluations).sum(),
        bestIsland().champion().fitness(),
        PopulationStatistics.of(fitness));
  }
}
