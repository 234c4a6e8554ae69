package nqueens.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nqueens.experiment.Trial;
import nqueens.internal.experiment.ComparisonText;
import nqueens.internal.experiment.Comparisons;
import nqueens.internal.experiment.Results;
import nqueens.internal.experiment.Sample;
import nqueens.internal.text.NumberFormats;

/** {@code report.html}: one page with its styles, scripts and pictures inside it. */
final class Page {
  private static final String CHARTS = "/META-INF/resources/webjars/uplot/1.6.30/";
  private static final int MAX_RUNS_SHOWN = 100;

  /** Beyond this many, the table of all pairs starts folded. */
  private static final int MAX_PAIRS_UNFOLDED = 30;

  private record Runs(String label, Table table) {}

  private Page() {}

  static void write(Report report, Writer out) {
    Results results = report.results();
    Comparisons comparisons = Comparisons.of(results);
    List<Gallery> galleries = Gallery.of(results);
    String chartLibrary =
        "/*\n" + text(CHARTS + "LICENSE") + "*/\n" + text(CHARTS + "dist/uPlot.iife.min.js");
    // The template escapes all but the styles and the scripts.
    Map<String, Object> model =
        Map.ofEntries(
            entry("styles", text(CHARTS + "dist/uPlot.min.css") + text("page.css")),
            entry("scripts", chartLibrary + text("marks.js") + text("plots.js")),
            entry("hasVariants", results.hasVariants()),
            entry("findings", Fact.findings(results)),
            entry("conclusion", ComparisonText.conclusion(comparisons)),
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
            entry("runsNote", runsNote(report)),
            entry("runs", results.bySeries().stream().map(one -> runs(report, one)).toList()));
    new DefaultMustacheFactory(name -> new StringReader(text(name)))
        .compile("page.mustache")
        .execute(out, model);
  }

  private static Runs runs(Report report, List<Sample> series) {
    List<List<String>> rows = new ArrayList<>();
    for (Sample sample : series) {
      for (Trial trial : sample.summary().trials().stream().limit(MAX_RUNS_SHOWN).toList()) {
        rows.add(
            List.of(
                String.valueOf(sample.size()),
                String.valueOf(trial.run()),
                String.valueOf(trial.fitness()),
                trial.solved() ? "yes" : "no",
                String.valueOf(trial.evaluations()),
                String.valueOf(trial.last().number()),
                NumberFormats.fixed(trial.seconds(), 5),
                report.solveCommand(sample, trial)));
      }
    }
    List<String> header =
        List.of("n", "run", "fitness", "solved", "evaluations", "steps", "seconds", "command");
    return new Runs(series.get(0).label(), Table.of("runs", header, List.of(rows)));
  }

  private static String runsNote(Report report) {
    return report.experiment().runs() <= MAX_RUNS_SHOWN
        ? ""
        : "These are the first " + MAX_RUNS_SHOWN + " runs of each size; runs.csv has them all.";
  }

  private static String text(String resource) {
    try (InputStream in = requireNonNull(Page.class.getResourceAsStream(resource), resource)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
