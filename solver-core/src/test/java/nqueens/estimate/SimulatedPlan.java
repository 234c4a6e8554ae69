package nqueens.estimate;

import java.util.Arrays;
import java.util.function.DoubleConsumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.LongStream;
import nqueens.board.Board;
import nqueens.plan.CounterSettings;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.Target;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;

/** A plan for one thread whose counters only move a simulated clock. */
final class SimulatedPlan implements Plan {
  /** A counter looks for cancellation this many times in a unit. */
  private static final int STEPS = 20;

  private final double[] costBefore;
  private final double[] seconds;
  private final double coldSeconds;
  private long nanos;

  /**
   * A unit takes its cost times its ratio, and a counter's first takes {@code coldSeconds} more.
   */
  SimulatedPlan(int size, IntToDoubleFunction cost, IntToDoubleFunction ratio, double coldSeconds) {
    costBefore = new double[size + 1];
    seconds = new double[size];
    for (int unit = 0; unit < size; unit++) {
      double predicted = cost.applyAsDouble(unit);
      costBefore[unit + 1] = costBefore[unit] + predicted;
      seconds[unit] = predicted * ratio.applyAsDouble(unit);
    }
    this.coldSeconds = coldSeconds;
  }

  /** Returns the ratio of the whole plan, with warm caches. */
  double trueRatio() {
    return Arrays.stream(seconds).sum() / cost(0, size());
  }

  double elapsedSeconds() {
    return nanos / 1e9;
  }

  TaskFrame tasksOf(int units) {
    return new TaskFrame(
        this, LongStream.iterate(0, unit -> unit < size(), unit -> unit + units).toArray());
  }

  CostCalibration calibration(TaskFrame tasks, double position) {
    return new CostCalibration(
        tasks,
        () -> counter(new CounterSettings(1, false)),
        position,
        new Clocks(() -> nanos, () -> nanos));
  }

  @Override
  public PlanId id() {
    return new PlanId("simulated", 1, Target.ALL, Board.plain(1), 0);
  }

  @Override
  public long size() {
    return seconds.length;
  }

  @Override
  public long blockSize() {
    return 1;
  }

  @Override
  public double cost(long from, long to) {
    return costBefore[(int) to] - costBefore[(int) from];
  }

  @Override
  public long minimumMemory() {
    return 1;
  }

  @Override
  public UnitCounter counter(CounterSettings settings) {
    return new UnitCounter() {
      private boolean cold = true;

      @Override
      public long count(long unit, Cancellation cancellation, DoubleConsumer progress) {
        double time = seconds[(int) unit] + (cold ? coldSeconds : 0);
        cold = false;
        for (int step = 0; step < STEPS; step++) {
          cancellation.check();
          nanos += Math.round(time * 1e9 / STEPS);
        }
        return 0;
      }

      @Override
      public String kernel() {
        return "simulated";
      }
    };
  }

  @Override
  public UnitCounter auditor(CounterSettings settings) {
    return counter(settings);
  }
}
