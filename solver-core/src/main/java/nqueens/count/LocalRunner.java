package nqueens.count;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import nqueens.plan.Plan;
import nqueens.search.Cancellation;
import nqueens.search.TaskPool;
import nqueens.support.BadInputException;

/** Runs work on threads of this JVM. */
public final class LocalRunner implements Runner {
  /** Tasks queued beyond the running ones, so that a slow listener idles no thread. */
  private static final int LOOK_AHEAD = 1024;

  /** Empty if the heap and the cores decide. */
  private final OptionalInt threads;

  private final Cancellation cancellation;

  /** Runs on every core, or on as many as the heap has room for, until the work is done. */
  public LocalRunner() {
    threads = OptionalInt.empty();
    cancellation = Cancellation.NEVER;
  }

  /** Runs on this many threads, until the work is done or cancelled. */
  public LocalRunner(int threads, Cancellation cancellation) {
    if (threads < 1) {
      throw new BadInputException("There must be at least 1 thread, not %s", threads);
    }
    this.threads = OptionalInt.of(threads);
    this.cancellation = cancellation;
  }

  @Override
  public void run(Work work, RunSettings settings, Listener listener) {
    int slots = threads.orElseGet(() -> Heap.threadsThatFit(work.minimumMemory()));
    Schedule schedule = new Schedule(work, settings, slots);
    int busy = Math.max(1, Math.min(slots, schedule.size()));
    List<Plan> plans = work.parts().stream().map(Work.Part::plan).toList();
    Workshop workshop = new Workshop(plans, settings, Heap.here(busy, Heap.Owner.JAVA));
    Iterator<Task> tasks = schedule.iterator();
    Map<Thread, Double> costsDone = new ConcurrentHashMap<>();
    try (TaskPool<Report> pool = new TaskPool<>(busy)) {
      while (tasks.hasNext() || pool.pending() > 0) {
        cancellation.check();
        while (tasks.hasNext() && pool.pending() < busy + LOOK_AHEAD) {
          Task task = tasks.next();
          pool.submit(closed -> run(workshop, task, closed, costsDone));
        }
        Report report = pool.poll();
        if (report == null) {
          listener.advanced(costsDone.values().stream().mapToDouble(cost -> cost).sum());
          listener.idle();
        } else {
          listener.accept(report);
        }
      }
    } catch (FaultException e) {
      listener.failed(e.fault());
      throw e;
    }
  }

  private static Report run(
      Workshop workshop, Task task, Cancellation cancellation, Map<Thread, Double> costsDone) {
    Thread thread = Thread.currentThread();
    try {
      return workshop.run(task, cancellation, cost -> costsDone.put(thread, cost));
    } finally {
      costsDone.remove(thread);
    }
  }
}
