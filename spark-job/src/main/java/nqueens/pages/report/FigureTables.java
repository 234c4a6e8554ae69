package nqueens.pages.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nqueens.experiment.BudgetFitness;
import nqueens.experiment.Comparison;
import nqueens.experiment.Comparisons;
import nqueens.experiment.Cost;
import nqueens.experiment.Results;
import nqueens.experiment.RunSample;
import nqueens.experiment.Spread;
import nqueens.search.PopulationStatistics;
import nqueens.support.NumberFormats;

/** The page's tables of cost, of all pairs, and of fitness at equal budgets. */
final class FigureTables {
  private FigureTables() {}

  static Table costs(Results results) {
    List<String> headings = new ArrayList<>(List.of("n", "solved"));
    for (Cost cost : Cost.values()) {
      List.of("Q1", "median", "Q3", "sd").forEach(figure -> headings.add(cost + " " + figure));
    }
    // With this many columns there is no room for the series' names, so they are titles.
    List<Table.Group> groups = new ArrayList<>();
    for (List<RunSample> series : results.bySeries()) {
      List<List<String>> rows = series.stream().map(FigureTables::costRow).toList();
      groups.add(Table.Group.of(series.get(0).label(), headings, rows));
    }
    return new Table("costs", headings, groups);
  }

  static Table pairs(Comparisons comparisons) {
    return Table.of(
        "pairs",
        List.of("ahead", "behind", "n", "A", "p", "corrected p", "beyond chance"),
        comparisons.bySize().stream()
            .map(
                size -> size.stream().map(Comparison::betterFirst).map(FigureTables::pair).toList())
            .toList());
  }

  /** Returns one table, or none if the runs had no limit on evaluations. */
  static List<Table> budgets(Results results) {
    Map<String, List<List<String>>> groups =
        BudgetFitness.of(results).stream()
            .collect(
                groupingBy(
                    budget -> budget.sample().size() + " " + budget.evaluations(),
                    LinkedHashMap::new,
                    mapping(FigureTables::budget, toList())));
    List<String> header =
        List.of("method", "n", "budget", "optimum", "solved", "best", "worst", "mean", "sd");
    return groups.isEmpty()
        ? List.of()
        : List.of(Table.of("budgets", header, List.copyOf(groups.values())));
  }

  /** Gives a cost as the page shows it, or a dash if it is undefined. */
  static String figure(Cost cost, double value) {
    if (cost == Cost.SECONDS) {
      return NumberFormats.fixed(value, 5);
    }
    // Rounding would hide the differences between a few generations.
    return value < 100 || Double.isNaN(value)
        ? NumberFormats.fixed(value, 1)
        : NumberFormats.grouped(Math.round(value));
  }

  private static List<String> costRow(RunSample sample) {
    long solved = sample.solved();
    List<String> cells =
        new ArrayList<>(List.of(String.valueOf(sample.size()), solved + "/" + sample.runs()));
    String unsolvedMark = solved < sample.runs() && sample.runs() > 1 ? "†" : "";
    for (Cost cost : Cost.values()) {
      Spread spread = sample.spread(cost);
      cells.add(figure(cost, spread.q1()));
      cells.add(figure(cost, spread.median()));
      cells.add(figure(cost, spread.q3()));
      cells.add(unsolvedMark + figure(cost, spread.deviation()));
    }
    return cells;
  }

  private static List<String> pair(Comparison comparison) {
    return List.of(
        comparison.first().label(),
        comparison.second().label(),
        String.valueOf(comparison.size()),
        NumberFormats.fixed(comparison.effect(), 2),
        ComparisonText.probability(comparison.p()),
        ComparisonText.probability(comparison.adjustedP()),
        comparison.isSignificant() ? "yes" : "no");
  }

  private static List<String> budget(BudgetFitness budget) {
    RunSample sample = budget.sample();
    PopulationStatistics fitness = budget.fitness();
    return List.of(
        sample.label(),
        String.valueOf(sample.size()),
        NumberFormats.grouped(budget.evaluations()),
        String.valueOf(sample.optimum()),
        budget.solved() + "/" + sample.runs(),
        String.valueOf(fitness.best()),
        String.valueOf(fitness.worst()),
        NumberFormats.fixed(fitness.mean(), 2),
        NumberFormats.fixed(fitness.deviation(), 2));
  }
}
