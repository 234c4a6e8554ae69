package nqueens.operation;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;
import nqueens.CountProgress;
import nqueens.count.Blocks;
import nqueens.count.Report;
import nqueens.count.RunSettings;
import nqueens.count.Tally;
import nqueens.count.Work;
import nqueens.plan.Target;

/** Turns the reports of a run into its progress, weighted by predicted cost. */
final class ProgressTracker {
  /** Two copies of a task may run at once, and only finished work may show as all. */
  private static final double NEARLY_ALL = 0.999;

  private final Map<Target, Blocks> plans = new EnumMap<>(Target.class);
  private final double wholeCost;
  private final double costAtStart;
  private final double ratioAtStart;
  private final long units;
  private double costCounted;

  /** With the running tasks' part. It never falls, not even if one of them is lost. */
  private double costReached;

  private double secondsSpent;
  private long unitsDone;

  /** Follows the work that is {@code left} of a {@code whole}, predicted to take these seconds. */
  ProgressTracker(Work whole, Work left, double coreSecondsLeft) {
    left.parts().forEach(part -> plans.put(part.plan().id().target(), new Blocks(part.plan())));
    wholeCost = whole.cost(RunSettings.DEFAULT);
    costAtStart = left.cost(RunSettings.DEFAULT);
    ratioAtStart = left.isEmpty() ? 1 : coreSecondsLeft / costAtStart;
    units = whole.units();
    unitsDone = units - left.units();
  }

  void add(Report report) {
    Blocks blocks = requireNonNull(plans.get(report.target()));
    for (Tally tally : report.tallies()) {
      costCounted += blocks.cost(tally.block());
      secondsSpent += tally.micros() / 1e6;
      unitsDone += blocks.units(tally.block());
    }
  }

  /** Takes the cost that the running tasks have done, and tells whether that is progress. */
  boolean advance(double costRunning) {
    double before = Math.max(costReached, costCounted);
    costReached = Math.max(before, Math.min(costCounted + costRunning, NEARLY_ALL * costAtStart));
    return costReached > before;
  }

  CountProgress progress() {
    if (unitsDone == units) {
      return new CountProgress(1, units, units, 0);
    }
    double costLeft = Math.max(0, costAtStart - Math.max(costCounted, costReached));
    // The prediction at the start weighs as much as one second of measured work.
    double ratio = (secondsSpent + ratioAtStart) / (costCounted + 1);
    return new CountProgress(1 - costLeft / wholeCost, unitsDone, units, costLeft * ratio);
  }
}
