package nqueens.cli.trace;

import java.util.Optional;
import nqueens.board.Fitness;
import nqueens.cli.console.Json;
import nqueens.search.PopulationStatistics;
import nqueens.search.SearchEvent;
import nqueens.support.NumberFormats;

/** Turns the events of one search into steps. It may remember the earlier ones. */
abstract class Narrator {
  /** What the page draws beside the board. */
  enum View {
    TREE,
    ROWS,
    CLIMB,
    GENERATIONS,
    ISLANDS
  }

  static final String NEIGHBOUR =
      " A neighbour is one small change away: two queens trade columns or, with --neighbourhood"
          + " move, one moves along its row.";

  /** Names the method, as the heading of its trace does. */
  final String title;

  final View view;

  /** Says how the method works, in a line or two. */
  final String introduction;

  Narrator(String title, View view, String introduction) {
    this.title = title;
    this.view = view;
    this.introduction = introduction;
  }

  abstract TraceStep describe(SearchEvent event);

  /** Says what fitness is. Steps that place one queen at a time have none. */
  final Optional<String> fitnessText(int size) {
    return view == View.TREE || view == View.ROWS
        ? Optional.empty()
        : Optional.of(
            "A solution has fitness %s, and each pair of queens that attack each other costs 2."
                .formatted(Fitness.optimum(size)));
  }

  static String spreadText(PopulationStatistics spread) {
    String mean = NumberFormats.fixed(spread.mean(), 2);
    String deviation = NumberFormats.fixed(spread.deviation(), 2);
    return "best %s, mean %s, worst %s, sd %s"
        .formatted(spread.best(), mean, spread.worst(), deviation);
  }

  static Json putSpread(Json fields, PopulationStatistics spread) {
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
