package nqueens.pages.report;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import nqueens.experiment.Results;
import nqueens.experiment.RunSample;
import nqueens.experiment.Summary;
import nqueens.search.PopulationStatistics;
import nqueens.support.NumberFormats;

/** The experiment's table, which the terminal and the page share. */
public final class SummaryTable {
  private static final List<String> HEADER =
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
    return aligned(rows, 1);
  }

  /** As {@link #text(List)}, with a column {@code variant} if the report has variants. */
  public static String text(Report report) {
    Results results = report.results();
    if (!results.hasVariants()) {
      return text(report.summaries());
    }
    List<List<String>> rows = new ArrayList<>(List.of(withVariant(HEADER, "variant")));
    for (RunSample sample : results.samples()) {
      String variant = sample.variant().isEmpty() ? "-" : sample.variant();
      rows.add(withVariant(cells(sample.summary()), variant));
    }
    return aligned(rows, 2);
  }

  /** Returns the table for the page, where the first column names the variant too. */
  static Table table(Results results) {
    return Table.ofSamples(
        "results",
        HEADER.subList(2, HEADER.size()),
        results.bySeries(),
        sample -> cells(sample.summary()).subList(2, HEADER.size()));
  }

  private static List<String> withVariant(List<String> cells, String variant) {
    List<String> row = new ArrayList<>(cells);
    row.add(1, variant);
    return row;
  }

  private static String aligned(List<List<String>> rows, int textColumns) {
    int[] widths = new int[rows.get(0).size()];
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
        line.add(column < textColumns ? row.get(column) + padding : padding + row.get(column));
      }
      lines.add(line.toString());
    }
    return lines.toString();
  }

  private static List<String> cells(Summary summary) {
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
