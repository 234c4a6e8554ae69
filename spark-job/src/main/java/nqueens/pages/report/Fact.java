package nqueens.pages.report;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import nqueens.count.Version;
import nqueens.experiment.Cost;
import nqueens.experiment.Results;
import nqueens.experiment.RunSample;
import nqueens.experiment.Series;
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
    long solved = series.stream().mapToLong(RunSample::solved).sum();
    String inAll = "solved " + solved + " of " + series.size() * largest.runs() + " runs.";
    String cost = " At n = " + largest.size() + " " + medianCost(largest) + ".";
    return new Fact(largest.label(), inAll + cost);
  }

  private static String medianCost(RunSample sample) {
    Spread evaluations = sample.spread(Cost.EVALUATIONS);
    return Double.isNaN(evaluations.median())
        ? "it solved %s of %s, too few for a median cost, with a mean fitness of %s out of %s"
            .formatted(
                sample.solved(),
                sample.runs(),
                NumberFormats.fixed(sample.fitness().mean(), 1),
                sample.optimum())
        : "a solution took a median of %s evaluations and %s s"
            .formatted(
                NumberFormats.grouped(Math.round(evaluations.median())),
                NumberFormats.significant(sample.spread(Cost.SECONDS).median()));
  }

  static List<Fact> settings(Report report) {
    List<Series> all =
        report.results().samples().stream().map(RunSample::series).distinct().toList();
    boolean sameLimits = all.stream().map(Series::budget).distinct().count() == 1;
    List<Fact> facts = new ArrayList<>();
    for (Series series : all) {
      String ownLimits = sameLimits ? "" : " " + limits(series.budget());
      facts.add(new Fact(series.label(), MethodText.describe(series.method()) + ownLimits));
    }
    if (sameLimits) {
      facts.add(new Fact("Limits of each run", limits(all.get(0).budget())));
    }
    facts.add(new Fact("Ran on", report.ranOn() + ", with one thread for each run"));
    facts.add(new Fact("Driver's machine", Machine.describe()));
    LocalDate today = LocalDate.now(ZoneOffset.UTC);
    facts.add(new Fact("Made by", "Queens " + Version.BUILD + " on " + today));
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
