package nqueens.pages.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import nqueens.experiment.Comparison;
import nqueens.experiment.Comparisons;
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
    List<Comparison> significant = comparisons.significant();
    if (significant.size() > MAX_LISTED) {
      lines.add("The page of --output lists them, and so does --json.");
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
    return "In %s of %s, the difference in evaluations to a solution is larger than chance."
        .formatted(comparisons.significant().size(), tests);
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
    return "  n = %s: %s beats %s (A %s, corrected p %s)"
        .formatted(
            comparison.size(),
            comparison.first().label(),
            comparison.second().label(),
            NumberFormats.fixed(comparison.effect(), 2),
            probability(comparison.adjustedP()));
  }
}
