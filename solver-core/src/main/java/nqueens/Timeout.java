package nqueens;

import java.time.Duration;
import nqueens.count.Report;
import nqueens.count.RunSettings;
import nqueens.count.Runner;

/** Ends a run in time. Its tasks aim to end a little early, and one that overruns is cancelled. */
final class Timeout {
  private static final Duration LONGEST = Duration.ofDays(36_500);
  private static final long MAX_RESERVE_MILLIS = 10_000;

  /** Even a short run waits this long for its tasks, as each may hold many finished blocks. */
  private static final long MIN_GRACE_MILLIS = 2_000;

  /** Thrown through a runner, which then stops its tasks. */
  private static final class Expired extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private final long tasksEndMillis;
  private final long cancelMillis;

  /** Starts the clock. */
  Timeout(Duration limit) {
    long millis = (limit.compareTo(LONGEST) < 0 ? limit : LONGEST).toMillis();
    long end = System.currentTimeMillis() + millis;
    tasksEndMillis = end - Math.min(millis / 10, MAX_RESERVE_MILLIS);
    cancelMillis = Math.max(end, tasksEndMillis + MIN_GRACE_MILLIS);
  }

  /** Returns a runner that returns in time, whatever is left of its work. */
  Runner limiting(Runner runner) {
    return (work, given, listener) -> {
      RunSettings settings =
          new RunSettings(given.counter(), given.partitions(), given.traced(), tasksEndMillis);
      try {
        runner.run(work, settings, watching(listener));
      } catch (Expired expected) {
        // The caller sees which blocks are missing.
      }
    };
  }

  /** Reports that wait in the runner's queue are still taken, as long as they hold something. */
  private Runner.Listener watching(Runner.Listener listener) {
    return new ForwardingListener(listener) {
      @Override
      public void accept(Report report) {
        if (report.tallies().isEmpty()) {
          idle();
        } else {
          super.accept(report);
        }
      }

      @Override
      public void idle() {
        requireTime();
        super.idle();
      }

      @Override
      public void waiting() {
        requireTime();
        super.waiting();
      }
    };
  }

  private void requireTime() {
    if (System.currentTimeMillis() >= cancelMillis) {
      throw new Expired();
    }
  }
}
