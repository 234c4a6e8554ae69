package nqueens.estimate;

import java.util.Arrays;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import nqueens.plan.Plan;

/** The tasks of a plan, laid end to end so that each is as long as its predicted cost. */
final class TaskFrame {
  /** The units of a task, {@code to} exclusive, and their predicted seconds. */
  record Span(long from, long to, double cost) {}

  /** Lengths are read at this many evenly spaced places. */
  private static final int PLACES = 1000;

  private final Plan plan;
  private final long[] firstUnits;
  private final double maxCost;
  private final double[] sortedCosts;

  /** Takes the first unit of each task, in rising order. A task ends where the next begins. */
  TaskFrame(Plan plan, long[] firstUnits) {
    this(plan, firstUnits.clone(), Double.POSITIVE_INFINITY);
  }

  private TaskFrame(Plan plan, long[] firstUnits, double maxCost) {
    this.plan = plan;
    this.firstUnits = firstUnits;
    this.maxCost = maxCost;
    sortedCosts =
        IntStream.range(0, PLACES)
            .mapToDouble(place -> size() == 0 ? 0 : at((place + 0.5) / PLACES).cost())
            .sorted()
            .toArray();
  }

  int size() {
    return firstUnits.length;
  }

  /** Returns a frame that gives only this many predicted seconds of a task, or one unit. */
  TaskFrame shortenedTo(double seconds) {
    return new TaskFrame(plan, firstUnits, seconds);
  }

  /** Returns the task that has this share of the plan's cost before some point in it. */
  Span at(double share) {
    double before = share * plan.cost(0, plan.size());
    int task = (int) last(0, size(), index -> plan.cost(0, firstUnits[(int) index]) <= before);
    long from = firstUnits[task];
    long to = task + 1 == size() ? plan.size() : firstUnits[task + 1];
    if (plan.cost(from, to) <= maxCost) {
      return new Span(from, to, plan.cost(from, to));
    }
    long first = last(from, to, unit -> plan.cost(0, unit) <= before);
    long end = last(first + 1, to + 1, unit -> plan.cost(first, unit) <= maxCost);
    return new Span(first, end, plan.cost(first, end));
  }

  /** Returns the mean predicted seconds of a task that is drawn in proportion to them. */
  double meanCost() {
    return Arrays.stream(sortedCosts).average().orElseThrow();
  }

  /** Returns the predicted seconds that one drawn task in twenty exceeds. */
  double longCost() {
    return sortedCosts[PLACES - PLACES / 20];
  }

  /** Finds the last number below {@code to} for which a condition holds, or else {@code from}. */
  private static long last(long from, long to, LongPredicate holds) {
    long low = from;
    long high = to;
    while (high - low > 1) {
      long middle = (low + high) >>> 1;
      if (holds.test(middle)) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
