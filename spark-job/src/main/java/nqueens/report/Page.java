package nqueens.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nqueens.experiment.Summary;
import nqueens.experiment.Trial;
import nqueens.internal.text.NumberFormats;

/** {@code report.html}: one page with its styles, scripts and pictures inside it. */
final class Page {
  private static final String CHARTS = "/META-INF/resources/webjars/uplot/1.6.30/";
  private static final int MAX_RUNS_SHOWN = 100;

  private record Runs(String method, List<List<Object>> rows) {}

  private Page() {}

  static void write(Report report, Writer out) throws IOException {
    List<Gallery> galleries = Gallery.of(report);
    List<Convergence> convergence =
        report.experiment().sizes().stream().map(report::ofSize).map(Convergence::of).toList();
    String chartLibrary =
        "/*\n" + text(CHARTS + "LICENSE") + "*/\n" + text(CHARTS + "dist/uPlot.iife.min.js");
    // The template escapes all but the styles and the scripts.
    Map<String, Object> model =
        Map.ofEntries(
            entry("styles", text(CHARTS + "dist/uPlot.min.css") + text("page.css")),
            entry("scripts", chartLibrary + text("plots.js")),
            entry("findings", Fact.findings(report)),
            entry("header", SummaryTable.HEADER),
            entry("results", report.methods().stream().map(name -> rows(report, name)).toList()),
            entry("plots", Plot.againstSize(report)),
            entry("convergence", convergence),
            entry("hasBoards", !galleries.isEmpty()),
            entry("galleries", galleries),
            entry("command", report.command()),
            entry("settings", Fact.settings(report)),
            entry("runsNote", runsNote(report)),
            entry("runs", report.methods().stream().map(name -> runs(report, name)).toList()));
    new DefaultMustacheFactory()
        .compile(new StringReader(text("page.mustache")), "page")
        .execute(out, model);
  }

  private static List<List<String>> rows(Report report, String method) {
    return report.ofMethod(method).stream().map(SummaryTable::cells).toList();
  }

  private static Runs runs(Report report, String method) {
    List<List<Object>> rows = new ArrayList<>();
    for (Summary summary : report.ofMethod(method)) {
      for (Trial trial : summary.trials().stream().limit(MAX_RUNS_SHOWN).toList()) {
        rows.add(
            List.of(
                summary.size(),
                trial.run(),
                trial.fitness(),
                trial.solved() ? "yes" : "no",
                trial.evaluations(),
                NumberFormats.fixed(trial.seconds(), 5),
                report.solveCommand(summary, trial)));
      }
    }
    return new Runs(method, rows);
  }

  private static String runsNote(Report report) {
    return report.experiment().runs() <= MAX_RUNS_SHOWN
        ? ""
        : "These are the first " + MAX_RUNS_SHOWN + " runs of each size; runs.csv has them all.";
  }

  private static String text(String resource) throws IOException {
    try (InputStream in = requireNonNull(Page.class.getResourceAsStream(resource), resource)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
