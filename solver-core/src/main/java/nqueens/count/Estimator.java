package nqueens.count;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import nqueens.plan.CounterSettings;
import nqueens.plan.Plan;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import nqueens.search.Seeds;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Predicts a plan's total and its time, on threads of this JVM. It samples values first, which also
 * lets the JIT compile the kernels, and then measures the pace. Not part of the API.
 */
public final class Estimator {
  private static final double SHARE_FOR_VALUES = 0.6;
  private static final double SHARE_FOR_SHORT_STEPS = 0.2;
  private static final double LONGEST_SHORT_STEP_SECONDS = 2;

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

  /** Samples for at most about so many seconds. */
  public Estimate estimate(double seconds, long seed) {
    long start = System.nanoTime();
    UniformRandomProvider random = Seeds.stream(seed);
    Frame frame = new Frame(plan, random);
    double cost = plan.cost(0, plan.size());
    double expectedUnits = SHARE_FOR_VALUES * seconds * threads / cost * (double) plan.size();
    double shortStep = Math.min(SHARE_FOR_SHORT_STEPS * seconds, LONGEST_SHORT_STEP_SECONDS);
    boolean promising = expectedUnits >= Math.min(StratifiedSample.LEAST_UNITS, frame.size());

    StratifiedSample sample = new StratifiedSample(frame, expectedUnits, random);
    runThreads(after(start, promising ? SHARE_FOR_VALUES * seconds : shortStep), sample::draw);
    Optional<Interval> fromUnits = sample.interval();
    Probes probes = new Probes(plan.id().board(), random);
    if (fromUnits.isEmpty()) {
      probes.run(after(System.nanoTime(), shortStep));
    }

    Pace pace = new Pace(frame, seconds - (System.nanoTime() - start) / 1e9, random.nextDouble());
    UnitCounter counter = runThreads(after(start, seconds), pace::measure);
    return new Estimate(
        fromUnits.orElseGet(probes::interval),
        sample.exact(),
        fromUnits.isEmpty(),
        fromUnits.isEmpty() ? probes.count() : sample.counted(),
        cost * pace.ratio(),
        frame.size() == 0 ? 0 : frame.cost(frame.size() - 1) * pace.ratio(),
        pace.runs(),
        counter.kernel(),
        counter.fallbackReason());
  }

  private Cancellation after(long startNanos, double seconds) {
    return () -> cancellation.isRequested() || System.nanoTime() - startNanos >= seconds * 1e9;
  }

  /** Gives each thread a new counter, as a cancelled one may be unfit. Returns one of them. */
  private UnitCounter runThreads(Cancellation until, BiConsumer<UnitCounter, Cancellation> step) {
    List<UnitCounter> counters =
        Stream.generate(() -> plan.counter(settings)).limit(threads).toList();
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      List<Future<?>> steps = new ArrayList<>();
      for (UnitCounter counter : counters) {
        steps.add(pool.submit(() -> runUntilCancelled(() -> step.accept(counter, until))));
      }
      steps.forEach(Crew::await);
    } finally {
      pool.shutdown();
    }
    cancellation.check();
    return counters.get(0);
  }

  private static void runUntilCancelled(Runnable step) {
    try {
      step.run();
    } catch (CancellationException expected) {
      // The time is up.
    }
  }
}
