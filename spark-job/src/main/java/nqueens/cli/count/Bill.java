package nqueens.cli.count;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nqueens.cli.console.Json;
import nqueens.estimate.Estimate;
import nqueens.estimate.Interval;
import nqueens.support.NumberFormats;

/**
 * What a count costs in money.
 *
 * @param price that of a core-hour
 * @param second the estimate of the second plan, if that can check this count
 */
record Bill(double price, Estimate count, Optional<Estimate> second) {
  Json json() {
    Optional<Interval> interval = count.coreSecondsInterval();
    return new Json()
        .put("price", price)
        .put("cost", cost(count.coreSeconds()))
        .put("costLow", interval.map(seconds -> cost(seconds.low())))
        .put("costHigh", interval.map(seconds -> cost(seconds.high())))
        .put("secondPlanCoreHours", second.map(plan -> plan.coreSeconds() / 3600))
        .put("costWithSecondPlan", second.map(this::costWith));
  }

  List<String> lines() {
    List<String> lines = new ArrayList<>();
    lines.add("cost    %s, at %s a core-hour".formatted(text(count), NumberFormats.exact(price)));
    second.ifPresent(
        plan -> {
          lines.add(
              "second  plan %s, for %s core-hours"
                  .formatted(text(plan), NumberFormats.rough(plan.coreSeconds() / 3600)));
          lines.add("both    " + NumberFormats.rough(costWith(plan)));
        });
    return lines;
  }

  private String text(Estimate plan) {
    String doubt =
        plan.coreSecondsInterval()
            .map(seconds -> "95% interval " + money(seconds.low()) + " to " + money(seconds.high()))
            .orElse(plan.timedRuns() == 0 ? "NOT MEASURED" : "ROUGH");
    return money(plan.coreSeconds()) + " (" + doubt + ")";
  }

  private String money(double coreSeconds) {
    return NumberFormats.rough(cost(coreSeconds));
  }

  private double costWith(Estimate secondPlan) {
    return cost(count.coreSeconds() + secondPlan.coreSeconds());
  }

  private double cost(double coreSeconds) {
    return price * coreSeconds / 3600;
  }
}
