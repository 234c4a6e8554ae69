package nqueens.pages.report;

import static java.util.Map.entry;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nqueens.experiment.Comparisons;
import nqueens.experiment.Results;
import nqueens.experiment.RunSample;
import nqueens.experiment.Trial;
import nqueens.pages.PageParts;
import nqueens.support.NumberFormats;

/** {@code report.html}: one page with its styles, scripts and pictures inside it. */
final class Page {
  private static final PageParts PARTS = new PageParts(Page.class);
  private static final int MAX_RUNS_SHOWN = 100;

  /** Beyond this many, the table of all pairs starts folded. */
  private static final int MAX_PAIRS_UNFOLDED = 30;

  private record Runs(String label, Table table) {}

  private Page() {}

  static void write(Report report, OutputStream out) throws IOException {
    Results results = report.results();
    Comparisons comparisons = report.comparisons();
    List<Gallery> galleries = Gallery.of(results);
    // The template escapes all but the styles and the scripts.
    Map<String, Object> model =
        Map.ofEntries(
            entry("styles", PARTS.styles("page.css")),
            entry("scripts", PARTS.scripts("marks.js", "plots.js")),
            entry("hasVariants", results.hasVariants()),
            entry("findings", Fact.findings(results)),
            entry("conclusion", ComparisonText.conclusion(comparisons)),
            entry("winners", ComparisonText.winners(comparisons)),
            entry("hasComparisons", !comparisons.all().isEmpty()),
            entry("rankings", comparisons.bySize().stream().map(Ranking::of).toList()),
            entry("pairs", FigureTables.pairs(comparisons)),
            entry("fewPairs", comparisons.all().size() <= MAX_PAIRS_UNFOLDED),
            entry("results", SummaryTable.table(results)),
            entry("costs", FigureTables.costs(results)),
            entry("budgets", FigureTables.budgets(results)),
            entry("plots", Plot.againstSize(results)),
            entry("convergence", Convergence.of(results)),
            entry("hasBoards", !galleries.isEmpty()),
            entry("galleries", galleries),
            entry("command", report.command()),
            entry("settings", Fact.settings(report)),
            entry("runsNote", runsNote(results)),
            entry("runs", results.bySeries().stream().map(Page::runs).toList()));
    PARTS.fill("page.mustache", model, out);
  }

  private static Runs runs(List<RunSample> series) {
    List<List<String>> rows = new ArrayList<>();
    for (RunSample sample : series) {
      for (Trial trial : sample.trials().stream().limit(MAX_RUNS_SHOWN).toList()) {
        rows.add(
            List.of(
                String.valueOf(sample.size()),
                String.valueOf(trial.run()),
                String.valueOf(trial.bestFitness()),
                trial.solved() ? "yes" : "no",
                String.valueOf(trial.evaluations()),
                String.valueOf(trial.last().number()),
                NumberFormats.fixed(trial.seconds(), 5),
                Report.solveCommand(sample, trial)));
      }
    }
    List<String> header =
        List.of("n", "run", "fitness", "solved", "evaluations", "steps", "seconds", "command");
    return new Runs(series.get(0).label(), Table.of("runs", header, List.of(rows)));
  }

  private static String runsNote(Results results) {
    return results.samples().get(0).runs() <= MAX_RUNS_SHOWN
        ? ""
        : "These are the first " + MAX_RUNS_SHOWN + " runs of each size; runs.csv has them all.";
  }
}
