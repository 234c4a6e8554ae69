package nqueens.pages.report;

import java.util.ArrayList;
import java.util.List;
import nqueens.experiment.Cost;
import nqueens.experiment.Results;
import nqueens.experiment.RunSample;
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

  /** Returns the headings and then the rows, with a column {@code variant} if any is varied. */
  public static List<List<String>> rows(Results results) {
    boolean varied = results.hasVariants();
    List<List<String>> rows = new ArrayList<>();
    rows.add(varied ? withVariant(HEADER, "variant") : HEADER);
    for (RunSample sample : results.samples()) {
      rows.add(varied ? withVariant(cells(sample), sample.series().variant()) : cells(sample));
    }
    return rows;
  }

  /** Returns the table for the page, where the first column names the variant too. */
  static Table table(Results results) {
    return Table.ofSamples(
        "results",
        HEADER.subList(2, HEADER.size()),
        results.bySeries(),
        sample -> cells(sample).subList(2, HEADER.size()));
  }

  private static List<String> withVariant(List<String> cells, String variant) {
    List<String> row = new ArrayList<>(cells);
    row.add(1, variant.isEmpty() ? "-" : variant);
    return row;
  }

  private static List<String> cells(RunSample sample) {
    PopulationStatistics fitness = sample.fitness();
    return List.of(
        sample.method(),
        String.valueOf(sample.size()),
        String.valueOf(sample.optimum()),
        String.valueOf(fitness.best()),
        String.valueOf(fitness.worst()),
        NumberFormats.fixed(fitness.mean(), 2),
        NumberFormats.fixed(fitness.deviation(), 2),
        sample.solved() + "/" + sample.runs(),
        NumberFormats.fixed(sample.spread(Cost.EVALUATIONS).mean(), 0),
        NumberFormats.fixed(sample.spread(Cost.SECONDS).mean(), 5));
  }
}
