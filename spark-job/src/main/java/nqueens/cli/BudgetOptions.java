package nqueens.cli;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.search.Budget;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The limits that every search method obeys. */
final class BudgetOptions extends OptionGroup {
  private static final Pattern TIME = Pattern.compile("(\\d*\\.?\\d+) ?(ms|s|m|min|h|)");

  @Option(
      names = "--evaluations",
      paramLabel = "E",
      description = "Stop after scoring E placements or moves.")
  private @Nullable Long evaluations;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Stop after this long, such as 30, 0.5, 10m or 2h.")
  private @Nullable String timeout;

  Budget budget() {
    Budget budget =
        Budget.UNLIMITED.withEvaluations(atLeast("--evaluations", evaluations, Long.MAX_VALUE, 1));
    return timeout == null ? budget : budget.withTime(duration(timeout));
  }

  private static Duration duration(String text) {
    Matcher time = TIME.matcher(text.toLowerCase(Locale.ROOT));
    double amount = time.matches() ? Double.parseDouble(time.group(1)) : 0;
    if (amount == 0) {
      throw new IllegalArgumentException(
          "--timeout must be a time above 0, such as 30, 0.5, 10m or 2h, not '" + text + "'.");
    }
    double unitNanos =
        switch (time.group(2)) {
          case "ms" -> 1e6;
          case "m", "min" -> 60e9;
          case "h" -> 3600e9;
          default -> 1e9;
        };
    return Duration.ofNanos((long) Math.ceil(amount * unitNanos));
  }
}
