package nqueens.pages.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import nqueens.experiment.Comparison;
import nqueens.experiment.Comparisons;
import nqueens.experiment.Criterion;
import nqueens.support.NumberFormats;

/** The comparisons in words, which the terminal and the page share. */
public final class ComparisonText {
  private static final int MAX_LISTED = 24;
  private static final double MIN_P_SHOWN = 0.0001;

  private ComparisonText() {}

  /** Returns the conclusion and the differences, or nothing if nothing was compared. */
  public static List<String> lines(Comparisons comparisons) {
    if (comparisons.all().isEmpty()) {
      return List.of();
    }
    List<String> lines = new ArrayList<>(List.of(conclusion(comparisons)));
    lines.addAll(winners(comparisons));
    List<Comparison> significant = comparisons.significant();
    if (significant.size() > MAX_LISTED) {
      lines.add("The page of --output lists every pair, and so does --json.");
    } else {
      significant.forEach(comparison -> lines.add(line(comparison)));
    }
    return lines;
  }

  /** Says how many differences are larger than chance, or why none can be. */
  static String conclusion(Comparisons comparisons) {
    int count = comparisons.all().size();
    if (count == 0) {
      return "Nothing is compared: that takes two series, on a board that has a solution.";
    }
    String tests = count + (count == 1 ? " comparison" : " comparisons");
    if (comparisons.hasTooFewRuns()) {
      return ("Too few runs to tell any difference from chance: with %s, that takes at least %s"
              + " runs of each series on each size.")
          .formatted(tests, comparisons.minRuns());
    }
    boolean noneSolved =
        comparisons.all().stream()
            .allMatch(pair -> pair.criteria().equals(Set.of(Criterion.FITNESS)));
    return "In %s of %s, the difference in %s is larger than chance.%s"
        .formatted(
            comparisons.significant().size(),
            tests,
            criteria(comparisons.all(), " or "),
            noneSolved ? " No run solved." : "");
  }

  /** Says which series won, in a line for the sizes that agree. */
  static List<String> winners(Comparisons comparisons) {
    if (comparisons.significant().isEmpty()) {
      return List.of();
    }
    Map<String, List<String>> sizes = new LinkedHashMap<>();
    for (List<Comparison> ofSize : comparisons.bySize()) {
      Ranking ranking = Ranking.of(ofSize);
      sizes
          .computeIfAbsent(ranking.verdict(), any -> new ArrayList<>())
          .add(String.valueOf(ranking.size()));
    }
    return sizes.entrySet().stream()
        .map(line -> "At n = " + listed(line.getValue(), " and ") + ", " + line.getKey())
        .toList();
  }

  /** Names what some comparisons went by, with a word before the last. */
  static String criteria(List<Comparison> comparisons, String beforeLast) {
    Stream<Criterion> criteria = comparisons.stream().flatMap(pair -> pair.criteria().stream());
    return listed(criteria.distinct().sorted().map(ComparisonText::name).toList(), beforeLast);
  }

  private static String name(Criterion criterion) {
    return switch (criterion) {
      case SUCCESS -> "runs solved";
      case EVALUATIONS -> "evaluations to a solution";
      case FITNESS -> "final fitness";
    };
  }

  /** Returns, for example, {@code a, b or c}. */
  static String listed(List<String> items, String beforeLast) {
    int last = items.size() - 1;
    return String.join(", ", items.subList(0, last))
        + (last > 0 ? beforeLast : "")
        + items.get(last);
  }

  /** Gives a p-value to two digits, or to three where two would put it on the level itself. */
  static String probability(double p) {
    if (p < MIN_P_SHOWN) {
      return "< " + NumberFormats.exact(MIN_P_SHOWN);
    }
    BigDecimal rounded = BigDecimal.valueOf(p).round(new MathContext(2));
    return rounded.doubleValue() == Comparisons.LEVEL
        ? NumberFormats.significant(p)
        : rounded.toPlainString();
  }

  private static String line(Comparison comparison) {
    return "  n = %s: %s beats %s by %s (A %s, corrected p %s)"
        .formatted(
            comparison.size(),
            comparison.first().label(),
            comparison.second().label(),
            criteria(List.of(comparison), ", then "),
            NumberFormats.fixed(comparison.effect(), 2),
            probability(comparison.adjustedP()));
  }
}
