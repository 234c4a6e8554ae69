package nqueens.cli.method;

import java.time.Duration;
import nqueens.cli.options.Converters;
import nqueens.search.Budget;
import picocli.CommandLine.Option;

/** The limits that every search method obeys. */
final class BudgetOptions extends OptionGroup {

  @Option(
      names = "--evaluations",
      paramLabel = "E",
      converter = Converters.PositiveLong.class,
      description = "Stop after scoring E placements or moves.")
  private long evaluations = Budget.UNLIMITED.evaluations();

  @Option(
      names = "--timeout",
      paramLabel = "DURATION",
      description = "Stop after this long, such as 30, 0.5, 10m or 3h50m.")
  private Duration timeout = Budget.UNLIMITED.time();

  Budget budget() {
    return new Budget(evaluations, timeout);
  }
}
