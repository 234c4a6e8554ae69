package nqueens.count;

import java.util.Iterator;
import java.util.List;
import nqueens.plan.Plan;
import nqueens.search.Cancellation;

/** Runs work on threads of this JVM. */
public final class LocalRunner implements Runner {
  /** Tasks queued beyond the running ones, so that a slow listener idles no thread. */
  private static final int LOOK_AHEAD = 1024;

  private final int threads;
  private final Cancellation cancellation;

  /** Runs on every core, until the work is done. */
  public LocalRunner() {
    this(Runtime.getRuntime().availableProcessors(), Cancellation.NEVER);
  }

  /** Runs on so many threads, until the work is done or cancelled. */
  public LocalRunner(int threads, Cancellation cancellation) {
    if (threads < 1) {
      throw new IllegalArgumentException("There must be at least 1 thread, not " + threads);
    }
    this.threads = threads;
    this.cancellation = cancellation;
  }

  @Override
  public void run(Work work, RunSettings settings, Listener listener) {
    Schedule schedule = new Schedule(work, settings, threads);
    int busy = Math.max(1, Math.min(threads, schedule.size()));
    List<Plan> plans = work.parts().stream().map(Work.Part::plan).toList();
    Workshop workshop = new Workshop(plans, settings, Heap.here(busy, Heap.Owner.JAVA));
    Iterator<Task> tasks = schedule.iterator();
    try (Crew crew = new Crew(workshop, busy)) {
      while (tasks.hasNext() || crew.pending() > 0) {
        cancellation.check();
        while (tasks.hasNext() && crew.pending() < busy + LOOK_AHEAD) {
          crew.submit(tasks.next());
        }
        Report report = crew.poll();
        if (report == null) {
          listener.idle();
        } else {
          listener.accept(report);
        }
      }
    }
  }
}
