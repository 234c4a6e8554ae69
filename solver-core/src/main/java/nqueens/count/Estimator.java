package nqueens.count;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import nqueens.internal.estimate.ConfidenceInterval;
import nqueens.internal.estimate.CostCalibration;
import nqueens.internal.estimate.KnuthEstimator;
import nqueens.internal.estimate.SamplingFrame;
import nqueens.internal.estimate.StratifiedSample;
import nqueens.internal.running.Host;
import nqueens.internal.running.TaskPool;
import nqueens.plan.CounterSettings;
import nqueens.plan.Plan;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import nqueens.search.Seeds;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Predicts a plan's total and its time, on threads of this JVM. It samples values first, which also
 * lets the JIT compile the kernels, and then times runs of units.
 */
public final class Estimator {
  private static final double SHARE_FOR_VALUES = 0.6;
  private static final double SHARE_FOR_SHORT_STEPS = 0.2;
  private static final double MAX_SHORT_STEP_SECONDS = 2;

  private static final int PROBES_OF_A_FIXED_SAMPLE = 100_000;

  private final Plan plan;
  private final CounterSettings settings;
  private final int threads;
  private final Cancellation cancellation;

  /**
   * Sets up for a plan.
   *
   * @throws HeapTooSmallException if a thread would lack memory
   */
  public Estimator(Plan plan, boolean scalar, Heap heap, Cancellation cancellation) {
    heap.require(plan.minimumMemory());
    this.plan = plan;
    this.cancellation = cancellation;
    settings = new CounterSettings(heap.perTask(), scalar);
    threads = heap.slots();
  }

  /** Samples for at most about this many seconds. */
  public Estimate estimate(double seconds, long seed) {
    return estimate(seconds, seed, OptionalInt.empty());
  }

  /**
   * Counts a sample of this many units, however long that takes, so that a seed repeats the
   * predicted count. The seconds are for timing units afterwards.
   */
  public Estimate estimate(double seconds, long seed, int units) {
    return estimate(seconds, seed, OptionalInt.of(units));
  }

  private Estimate estimate(double seconds, long seed, OptionalInt fixedUnits) {
    long start = System.nanoTime();
    UniformRandomProvider random = Seeds.stream(seed);
    SamplingFrame frame = new SamplingFrame(plan, random);
    StratifiedSample sample =
        fixedUnits.isPresent()
            ? sampleOfSize(frame, fixedUnits.getAsInt(), random)
            : sampleInTime(frame, start, seconds, random);

    Optional<ConfidenceInterval> fromUnits = sample.interval();
    KnuthEstimator probes = new KnuthEstimator(plan.id().board(), random);
    if (fromUnits.isEmpty()) {
      probes.run(
          fixedUnits.isPresent()
              ? () -> probes.count() >= PROBES_OF_A_FIXED_SAMPLE
              : after(System.nanoTime(), shortStep(seconds)));
    }
    ConfidenceInterval count = fromUnits.orElseGet(probes::interval);

    long now = System.nanoTime();
    double left = fixedUnits.isPresent() ? seconds : seconds - (now - start) / 1e9;
    CostCalibration timing = new CostCalibration(frame, left, random.nextDouble(), Host::cpuNanos);
    UnitCounter counter = runThreads(after(now, left), timing::measure);
    return new Estimate(
        new Interval(count.low(), count.value(), count.high()),
        sample.exact(),
        fromUnits.isEmpty(),
        fromUnits.isEmpty() ? probes.count() : sample.counted(),
        plan.cost(0, plan.size()) * timing.ratio(),
        frame.size() == 0 ? 0 : frame.cost(frame.size() - 1) * timing.ratio(),
        timing.runs(),
        counter.kernel(),
        counter.fallbackReason());
  }

  private StratifiedSample sampleOfSize(
      SamplingFrame frame, int units, UniformRandomProvider random) {
    StratifiedSample sample = new StratifiedSample(frame, units, random);
    runThreads(cancellation, (counter, until) -> sample.draw(counter, units, until));
    return sample;
  }

  /** Where too few units would fit the time, it draws only for long enough to warm up the JIT. */
  private StratifiedSample sampleInTime(
      SamplingFrame frame, long startNanos, double seconds, UniformRandomProvider random) {
    double share = SHARE_FOR_VALUES * seconds;
    double expectedUnits = share * threads / plan.cost(0, plan.size()) * (double) plan.size();
    boolean promising = expectedUnits >= Math.min(StratifiedSample.MIN_UNITS, frame.size());
    StratifiedSample sample = new StratifiedSample(frame, expectedUnits, random);
    runThreads(
        after(startNanos, promising ? share : shortStep(seconds)),
        (counter, until) -> sample.draw(counter, frame.size(), until));
    return sample;
  }

  private static double shortStep(double seconds) {
    return Math.min(SHARE_FOR_SHORT_STEPS * seconds, MAX_SHORT_STEP_SECONDS);
  }

  private Cancellation after(long startNanos, double seconds) {
    return () -> cancellation.isRequested() || System.nanoTime() - startNanos >= seconds * 1e9;
  }

  /** Gives each thread a new counter, as a cancelled one may be unfit. Returns one of them. */
  private UnitCounter runThreads(Cancellation until, BiConsumer<UnitCounter, Cancellation> step) {
    List<UnitCounter> counters = new ArrayList<>();
    try (TaskPool<UnitCounter> pool = new TaskPool<>(threads)) {
      for (int thread = 0; thread < threads; thread++) {
        pool.submit(closed -> runStep(step, () -> closed.isRequested() || until.isRequested()));
      }
      pool.drain(cancellation, counters::add);
    }
    cancellation.check();
    return counters.get(0);
  }

  private UnitCounter runStep(BiConsumer<UnitCounter, Cancellation> step, Cancellation until) {
    UnitCounter counter = plan.counter(settings);
    try {
      step.accept(counter, until);
    } catch (CancellationException expected) {
      // The time is up.
    }
    return counter;
  }
}
