package nqueens.report;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import nqueens.count.Version;
import nqueens.experiment.Experiment;
import nqueens.experiment.Summary;
import nqueens.internal.text.NumberFormats;
import nqueens.search.Budget;
import nqueens.search.RandomMethod;

/** A named line of the page. */
record Fact(String name, String value) {
  static List<Fact> findings(Report report) {
    return report.methods().stream().map(name -> finding(name, report.ofMethod(name))).toList();
  }

  private static Fact finding(String method, List<Summary> summaries) {
    Summary largest = summaries.get(summaries.size() - 1);
    return new Fact(
        method,
        "solved %s of %s runs. At n = %s a run took %s s and %s evaluations on average."
            .formatted(
                summaries.stream().mapToLong(Summary::solved).sum(),
                summaries.size() * largest.trials().size(),
                largest.size(),
                NumberFormats.significant(largest.meanSeconds()),
                NumberFormats.grouped(Math.round(largest.meanEvaluations()))));
  }

  static List<Fact> settings(Report report) {
    Experiment experiment = report.experiment();
    List<Fact> facts = new ArrayList<>();
    for (RandomMethod method : experiment.methods()) {
      facts.add(new Fact(method.name(), MethodText.describe(method)));
    }
    facts.add(new Fact("Limits of each run", limits(experiment.budget())));
    facts.add(new Fact("Ran on", report.ranOn() + ", with one thread for each run"));
    facts.add(
        new Fact(
            "Driver's machine", Machine.cpu() + "; " + Machine.system() + "; " + Machine.jdk()));
    facts.add(
        new Fact("Made by", "Queens " + Version.NUMBER + " on " + LocalDate.now(ZoneOffset.UTC)));
    return facts;
  }

  private static String limits(Budget budget) {
    String evaluations =
        budget.evaluations() == Budget.UNLIMITED.evaluations()
            ? "No limit on evaluations. "
            : "At most " + NumberFormats.grouped(budget.evaluations()) + " evaluations. ";
    return budget.time().equals(Budget.UNLIMITED.time())
        ? evaluations + "No limit on time."
        : "%sAt most %s s; a run that stops on the clock does not repeat exactly."
            .formatted(evaluations, NumberFormats.exact(budget.time().toNanos() / 1e9));
  }
}
