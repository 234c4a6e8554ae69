package nqueens.estimate;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import nqueens.count.Blocks;
import nqueens.count.Heap;
import nqueens.count.HeapTooSmallException;
import nqueens.count.RunSettings;
import nqueens.count.Schedule;
import nqueens.count.Shard;
import nqueens.count.Work;
import nqueens.plan.CounterSettings;
import nqueens.plan.Plan;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import nqueens.search.Seeds;
import nqueens.search.TaskPool;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Predicts a plan's total and its time, on threads of this JVM. It samples values first, which also
 * lets the JIT compile the kernels, and then times some of the tasks that a cluster would run.
 */
public final class Estimator {
  /** Where the time was too short, the advice is for at least this many times as long. */
  private static final double MIN_RETRY_FACTOR = 1.5;

  private static final int PROBES_OF_A_FIXED_SAMPLE = 100_000;

  private final Plan plan;
  private final CounterSettings settings;
  private final int threads;
  private final Cancellation cancellation;
  private final Clocks clocks;

  /**
   * Sets up for a plan.
   *
   * @throws HeapTooSmallException if a thread would lack memory
   */
  public Estimator(Plan plan, boolean scalar, Heap heap, Cancellation cancellation, Clocks clocks) {
    heap.require(plan.minimumMemory());
    this.plan = plan;
    this.cancellation = cancellation;
    this.clocks = clocks;
    settings = new CounterSettings(heap.perTask(), scalar);
    threads = heap.slots();
  }

  /**
   * Samples for at most about this many seconds. With {@code fixedUnits} it counts that many
   * however long they take, so that a seed repeats the predicted count, and the seconds are for
   * timing tasks afterwards.
   */
  public Estimate estimate(double seconds, long seed, OptionalInt fixedUnits) {
    long start = clocks.wall().getAsLong();
    UniformRandomProvider random = Seeds.stream(seed);
    SamplingFrame frame = new SamplingFrame(plan, random);
    CostCalibration timing =
        new CostCalibration(
            clusterTasks(), this::newCounter, Seeds.stream(~seed).nextDouble(), clocks);
    TimeBudget budget =
        new TimeBudget(
            Math.min(StratifiedSample.MIN_UNITS, frame.size()) * secondsPerUnit(),
            timing.secondsNeeded(threads));

    StratifiedSample sample =
        fixedUnits.isPresent()
            ? sampleOfSize(frame, fixedUnits.getAsInt(), random)
            : sampleInTime(frame, start, budget.forValues(seconds), random);
    Optional<Interval> fromUnits = sample.interval();
    KnuthEstimator probes = new KnuthEstimator(plan.id().board(), random);
    if (fromUnits.isEmpty()) {
      probes.run(
          fixedUnits.isPresent()
              ? () -> probes.count() >= PROBES_OF_A_FIXED_SAMPLE
              : clocks.after(
                  clocks.wall().getAsLong(), TimeBudget.forProbes(seconds), cancellation));
    }
    Interval count = fromUnits.orElseGet(probes::interval);

    long timingStart = fixedUnits.isPresent() ? clocks.wall().getAsLong() : start;
    time(timing, timingStart, seconds, sample.counted() > 0);
    double predicted = plan.cost(0, plan.size());
    Optional<Interval> coreSeconds =
        plan.size() == 0
            ? Optional.of(new Interval(0, 0, 0))
            : timing.interval().map(ratio -> ratio.times(predicted));
    UnitCounter counter = newCounter();
    return new Estimate(
        count,
        sample.exact(),
        fromUnits.isEmpty(),
        fromUnits.isEmpty() ? probes.count() : sample.counted(),
        predicted * timing.ratio(),
        frame.size() == 0 ? 0 : frame.cost(frame.size() - 1) * timing.ratio(),
        timing.finished(),
        counter.kernel(),
        counter.fallbackReason(),
        coreSeconds,
        coreSeconds.isPresent()
            ? OptionalDouble.empty()
            : OptionalDouble.of(
                budget.totalFor(timing.secondsNeeded(threads), MIN_RETRY_FACTOR * seconds)));
  }

  private TaskFrame clusterTasks() {
    Blocks blocks = new Blocks(plan);
    Work work = Work.of(plan, Shard.WHOLE.of(plan));
    long[] firstUnits =
        new Schedule(work, RunSettings.DEFAULT, Schedule.ASSUMED_SLOTS)
            .stream()
                .mapToLong(task -> blocks.firstUnit(task.ranges().get(0).from()))
                .sorted()
                .toArray();
    return new TaskFrame(plan, firstUnits);
  }

  /** Predicts the wall time that each unit adds to a sample. */
  private double secondsPerUnit() {
    return plan.cost(0, plan.size()) / (double) Math.max(1, plan.size()) / threads;
  }

  private StratifiedSample sampleOfSize(
      SamplingFrame frame, int units, UniformRandomProvider random) {
    StratifiedSample sample = new StratifiedSample(frame, units, random);
    runThreads(cancellation, until -> sample.draw(newCounter(), units, until));
    return sample;
  }

  private StratifiedSample sampleInTime(
      SamplingFrame frame, long startNanos, double seconds, UniformRandomProvider random) {
    double expectedUnits = plan.size() == 0 ? 0 : seconds / secondsPerUnit();
    StratifiedSample sample = new StratifiedSample(frame, expectedUnits, random);
    if (seconds > 0) {
      Cancellation deadline = clocks.after(startNanos, seconds, cancellation);
      runThreads(deadline, until -> sample.draw(newCounter(), frame.size(), until));
    }
    return sample;
  }

  private void time(CostCalibration timing, long startNanos, double seconds, boolean warm) {
    DoubleSupplier left = () -> seconds - clocks.secondsSince(startNanos);
    double warmUp = warm ? 0 : TimeBudget.forWarmUp(seconds);
    if (!timing.fitTo(left.getAsDouble() - warmUp)) {
      return;
    }
    if (!warm) {
      // On one thread, which leaves the other cores to the compiler.
      timing.warmUp(warmUp, cancellation);
    }
    runThreads(cancellation, until -> timing.measure(left.getAsDouble(), until));
  }

  private UnitCounter newCounter() {
    return plan.counter(settings);
  }

  private void runThreads(Cancellation until, Consumer<Cancellation> step) {
    try (TaskPool<Boolean> pool = new TaskPool<>(threads)) {
      for (int thread = 0; thread < threads; thread++) {
        pool.submit(closed -> runStep(step, () -> closed.isRequested() || until.isRequested()));
      }
      pool.drain(cancellation, ended -> {});
    }
    cancellation.check();
  }

  /** Tells whether the step ran to its end. */
  private static boolean runStep(Consumer<Cancellation> step, Cancellation until) {
    try {
      step.accept(until);
      return true;
    } catch (CancellationException timeIsUp) {
      return false;
    }
  }
}
