package nqueens.pages.report;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import nqueens.count.Version;
import nqueens.experiment.Cost;
import nqueens.experiment.Experiment;
import nqueens.experiment.MethodVariant;
import nqueens.experiment.Results;
import nqueens.experiment.RunSample;
import nqueens.experiment.Spread;
import nqueens.search.Budget;
import nqueens.support.NumberFormats;

/** A named line of the page. */
record Fact(String name, String value) {
  static List<Fact> findings(Results results) {
    return results.bySeries().stream().map(Fact::finding).toList();
  }

  private static Fact finding(List<RunSample> series) {
    RunSample largest = series.get(series.size() - 1);
    return new Fact(
        largest.label(),
        "solved %s of %s runs. At n = %s %s."
            .formatted(
                series.stream().mapToLong(sample -> sample.summary().solved()).sum(),
                series.size() * largest.runs(),
                largest.size(),
                medianCost(largest)));
  }

  private static String medianCost(RunSample sample) {
    Spread evaluations = sample.spread(Cost.EVALUATIONS);
    return Double.isNaN(evaluations.median())
        ? "it solved %s of %s, too few for a median cost"
            .formatted(sample.summary().solved(), sample.runs())
        : "a solution took a median of %s evaluations and %s s"
            .formatted(
                NumberFormats.grouped(Math.round(evaluations.median())),
                NumberFormats.significant(sample.spread(Cost.SECONDS).median()));
  }

  static List<Fact> settings(Report report) {
    Experiment experiment = report.experiment();
    List<MethodVariant> variants =
        experiment.methods().stream().map(method -> MethodVariant.of(method, experiment)).toList();
    boolean sameLimits = variants.stream().map(MethodVariant::budget).distinct().count() == 1;
    List<Fact> facts = new ArrayList<>();
    for (MethodVariant variant : variants) {
      String ownLimits = sameLimits ? "" : " " + limits(variant.budget());
      facts.add(new Fact(variant.label(), MethodText.describe(variant.method()) + ownLimits));
    }
    if (sameLimits) {
      facts.add(new Fact("Limits of each run", limits(variants.get(0).budget())));
    }
    facts.add(new Fact("Ran on", report.ranOn() + ", with one thread for each run"));
    facts.add(
        new Fact(
            "Driver's machine", Machine.cpu() + "; " + Machine.system() + "; " + Machine.jdk()));
    facts.add(
        new Fact("Made by", "Queens " + Version.BUILD + " on " + LocalDate.now(ZoneOffset.UTC)));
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
