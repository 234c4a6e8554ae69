package nqueens.count;

import static java.util.Objects.requireNonNull;

import java.lang.ref.SoftReference;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.DoubleConsumer;
import nqueens.plan.CounterSettings;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.Target;
import nqueens.plan.TermCounter;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import nqueens.support.Host;
import nqueens.support.SelfCheckException;
import org.jspecify.annotations.Nullable;

/**
 * Runs the tasks of one count in one JVM, on any threads. A counter passes from task to task with
 * its tables, and there are never more of them than tasks at once.
 */
public final class Workshop {
  /** Idle counters are held softly, because an executor is not told when a count is over. */
  private record CounterPool(Plan plan, Deque<SoftReference<UnitCounter>> idle) {}

  private final Map<Target, CounterPool> pools = new EnumMap<>(Target.class);
  private final RunSettings settings;
  private final CounterSettings counterSettings;
  private final @Nullable DeadlineGuard guard;
  private final SpareCores spareCores;

  Workshop(List<Plan> plans, RunSettings settings, Heap heap) {
    this(plans, settings, heap, new SpareCores(SpareCores.PATIENCE));
  }

  Workshop(List<Plan> plans, RunSettings settings, Heap heap, SpareCores spareCores) {
    this.spareCores = spareCores;
    for (Plan plan : plans) {
      heap.require(plan.minimumMemory());
      pools.put(plan.id().target(), new CounterPool(plan, new ConcurrentLinkedDeque<>()));
    }
    this.settings = settings;
    guard = settings.limit().isSet() ? new DeadlineGuard(settings.limit().tasksEndMillis()) : null;
    counterSettings =
        new CounterSettings(heap.perTask(), settings.counter() == RunSettings.Counter.SCALAR);
  }

  /** Returns what {@link #restore} needs. In this JVM it will reuse the work's own plans. */
  public static List<PlanId> publish(Work work) {
    work.parts().forEach(part -> PlanCache.put(part.plan()));
    return work.parts().stream().map(part -> part.plan().id()).toList();
  }

  /**
   * Sets up for some plans.
   *
   * @throws HeapTooSmallException if a task would lack memory
   */
  public static Workshop restore(List<PlanId> ids, RunSettings settings, Heap heap) {
    return new Workshop(ids.stream().map(Engine::restore).toList(), settings, heap);
  }

  /**
   * Counts the blocks of a task, but those that would not end in time. It tells {@code progress}
   * the predicted core-seconds of all that the task has done so far.
   *
   * @throws FaultException if a self-check fails
   */
  public Report run(Task task, Cancellation cancellation, DoubleConsumer progress) {
    spareCores.startTask();
    try {
      return countBlocks(task, cancellation, progress);
    } finally {
      spareCores.endTask();
    }
  }

  private Report countBlocks(Task task, Cancellation cancellation, DoubleConsumer progress) {
    CounterPool pool = requireNonNull(pools.get(task.target()));
    UnitCounter counter = take(pool);
    Blocks blocks = new Blocks(pool.plan());
    List<Tally> tallies = new ArrayList<>();
    Clock clock = settings.limit().clock();
    long start = nanos();
    double costDone = 0;
    for (Range range : task.ranges()) {
      for (int block = range.from(); block < range.to(); block++) {
        long startMillis = clock.millis();
        double cost = blocks.cost(block);
        if (guard != null && !guard.allows(cost, startMillis)) {
          continue;
        }
        double before = costDone;
        SharedUnit.Sum sum =
            count(
                counter,
                pool,
                block,
                cancellation,
                share -> progress.accept(before + share * cost));
        costDone += cost;
        progress.accept(costDone);
        long now = nanos();
        tallies.add(new Tally(block, sum.value(), (now + sum.helperNanos()) / 1000 - start / 1000));
        start = now;
        if (guard != null) {
          guard.add(cost, clock.millis() - startMillis);
        }
      }
    }
    Report report =
        new Report(
            task.target(),
            tallies,
            counter.kernel(),
            counter.fallbackReason().orElse(""),
            settings.traced() ? Host.NAME : "",
            "");
    // A counter that has thrown may be half way through its tables, and is not put back.
    pool.idle().push(new SoftReference<>(counter));
    return report;
  }

  private SharedUnit.Sum count(
      UnitCounter counter,
      CounterPool pool,
      int block,
      Cancellation cancellation,
      DoubleConsumer progress) {
    Blocks blocks = new Blocks(pool.plan());
    long first = blocks.firstUnit(block);
    long end = blocks.firstUnit(block + 1);
    try {
      if (end - first == 1 && counter instanceof TermCounter own) {
        return new SharedUnit(spareCores, helper(pool, first), cancellation, blocks.cost(block))
            .count((claims, polled) -> own.count(first, claims, polled, progress));
      }
      if (end - first == 1) {
        return new SharedUnit.Sum(counter.count(first, cancellation, progress), 0);
      }
      long value = 0;
      for (long unit = first; unit < end; unit++) {
        value = Math.addExact(value, counter.count(unit, cancellation));
      }
      return new SharedUnit.Sum(value, 0);
    } catch (SelfCheckException e) {
      Target target = blocks.plan().id().target();
      String finding = String.valueOf(e.getMessage());
      throw new FaultException(new Fault(target, block, Host.NAME, finding, Instant.now()), e);
    }
  }

  private SharedUnit.Helper helper(CounterPool pool, long unit) {
    return (claims, cancellation) -> {
      long start = nanos();
      UnitCounter counter = take(pool);
      long value = ((TermCounter) counter).count(unit, claims, cancellation, share -> {});
      pool.idle().push(new SoftReference<>(counter));
      return new SharedUnit.Sum(value, nanos() - start);
    };
  }

  private UnitCounter take(CounterPool pool) {
    for (var idle = pool.idle().poll(); idle != null; idle = pool.idle().poll()) {
      UnitCounter counter = idle.get();
      if (counter != null) {
        return counter;
      }
    }
    return settings.counter() == RunSettings.Counter.AUDITOR
        ? pool.plan().auditor(counterSettings)
        : pool.plan().counter(counterSettings);
  }

  private long nanos() {
    return settings.traced() ? Host.cpuNanos() : System.nanoTime();
  }
}
