package nqueens.report;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import nqueens.experiment.Summary;
import nqueens.internal.text.NumberFormats;
import nqueens.search.PopulationStatistics;

/** The experiment's table, which the terminal and the page share. */
public final class SummaryTable {
  static final List<String> HEADER =
      List.of(
          "method",
          "n",
          "optimum",
          "best",
          "worst",
          "mean",
          "sd",
          "solved",
          "evaluations",
          "seconds");

  private SummaryTable() {}

  /** Returns the table as aligned lines of text, with no line break at the end. */
  public static String text(List<Summary> summaries) {
    List<List<String>> rows = new ArrayList<>(List.of(HEADER));
    summaries.forEach(summary -> rows.add(cells(summary)));
    int[] widths = new int[HEADER.size()];
    for (List<String> row : rows) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], row.get(column).length());
      }
    }
    StringJoiner lines = new StringJoiner("\n");
    for (List<String> row : rows) {
      StringJoiner line = new StringJoiner("  ");
      for (int column = 0; column < widths.length; column++) {
        String padding = " ".repeat(widths[column] - row.get(column).length());
        line.add(column == 0 ? row.get(column) + padding : padding + row.get(column));
      }
      lines.add(line.toString());
    }
    return lines.toString();
  }

  static List<String> cells(Summary summary) {
    PopulationStatistics fitness = summary.fitness();
    return List.of(
        summary.method(),
        String.valueOf(summary.size()),
        String.valueOf(summary.optimum()),
        String.valueOf(fitness.best()),
        String.valueOf(fitness.worst()),
        NumberFormats.fixed(fitness.mean(), 2),
        NumberFormats.fixed(fitness.deviation(), 2),
        summary.solved() + "/" + summary.trials().size(),
        NumberFormats.fixed(summary.meanEvaluations(), 0),
        NumberFormats.fixed(summary.meanSeconds(), 5));
  }
}
