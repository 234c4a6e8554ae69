package nqueens.cli.trace;

import nqueens.cli.console.Json;
import nqueens.search.PopulationStatistics;
import nqueens.support.NumberFormats;

/** The spread of fitness in a population, as a trace shows it. */
final class FitnessSpread {
  private FitnessSpread() {}

  static String text(PopulationStatistics spread) {
    return "best %s, mean %s, worst %s, sd %s"
        .formatted(
            spread.best(),
            NumberFormats.fixed(spread.mean(), 2),
            spread.worst(),
            NumberFormats.fixed(spread.deviation(), 2));
  }

  static Json addTo(Json fields, PopulationStatistics spread) {
    return fields
        .put("best", spread.best())
        .put("mean", rounded(spread.mean()))
        .put("worst", spread.worst())
        .put("sd", rounded(spread.deviation()));
  }

  /** Three decimals, as in a history. The sd of one individual stays undefined. */
  private static double rounded(double value) {
    return Math.rint(value * 1000) / 1000;
  }
}
