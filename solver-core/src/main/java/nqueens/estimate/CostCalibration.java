package nqueens.estimate;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;

/**
 * Measures the ratio of real to predicted time, by which every projection is scaled:
 *
 * <pre>ratio = mean over tasks of (CPU seconds of the task) / (its predicted seconds)</pre>
 *
 * <p>Each task gets a new counter, as on a cluster its neighbours run on other cores and leave it
 * no warm caches. A task is drawn with a chance in proportion to its predicted cost, so the plain
 * mean is the ratio of the whole plan. Threads share it.
 */
final class CostCalibration {
  private static final double GOLDEN_SECTION = 0.6180339887498949;
  private static final int MAX_DRAWS = 400;

  /** The plan is warmed up at this many places, as its units may run different code. */
  private static final int WARM_UP_PLACES = 4;

  /** A task is worth starting if it would end on a machine this many times as fast as predicted. */
  private static final double MAX_SPEED = 2;

  /** The time asked for is this many times the expected, as the tasks drawn may be long ones. */
  private static final double SAFETY = 2;

  /** With time for fewer tasks than this on a thread, only parts of tasks are timed. */
  private static final double MIN_WHOLE_TASKS = 2;

  private static final int PARTS_PER_THREAD = 6;

  private final TaskFrame tasks;
  private final Supplier<UnitCounter> counters;
  private final Clocks clocks;
  private final TimeRatios ratios = new TimeRatios();
  private TaskFrame timed;
  private boolean shortened;
  private double position;
  private int draws;
  private long wallNanos;
  private long cpuNanos;

  /**
   * Sets up for the tasks of a plan.
   *
   * @param counters makes a new counter each time
   * @param position a random number from 0 to 1, which places the first task
   */
  CostCalibration(TaskFrame tasks, Supplier<UnitCounter> counters, double position, Clocks clocks) {
    this.tasks = tasks;
    timed = tasks;
    this.counters = counters;
    this.position = position;
    this.clocks = clocks;
  }

  /**
   * Settles for parts of tasks if whole ones are too long for this many seconds. Cold caches weigh
   * more on a part, so parts give a rough ratio and no interval. Call it before any thread starts.
   *
   * @return whether what will be timed has a chance to end
   */
  boolean fitTo(double seconds) {
    shortened = seconds < MIN_WHOLE_TASKS * tasks.meanCost();
    timed = shortened ? tasks.shortenedTo(seconds / PARTS_PER_THREAD) : tasks;
    return tasks.size() > 0 && timed.meanCost() <= MAX_SPEED * seconds;
  }

  /** Runs tasks untimed for at most this many seconds, so that the JIT compiles their code. */
  void warmUp(double seconds, Cancellation cancellation) {
    for (int place = 0; place < WARM_UP_PLACES; place++) {
      long start = clocks.wall().getAsLong();
      Cancellation until = clocks.after(start, seconds / WARM_UP_PLACES, cancellation);
      run(tasks.at((place + 0.5) / WARM_UP_PLACES), counters.get(), until);
    }
  }

  /** Times tasks on this thread until there are enough, or for at most this many seconds. */
  void measure(double seconds, Cancellation cancellation) {
    long start = clocks.wall().getAsLong();
    Cancellation until = clocks.after(start, seconds, cancellation);
    while (!until.isRequested()) {
      // Whether a task starts must not depend on which it is, or short ones would be favoured.
      double left = seconds - clocks.secondsSince(start);
      Optional<TaskFrame.Span> task =
          left < Math.min(timed.longCost() * pace(), seconds / 2) ? Optional.empty() : draw();
      if (task.isEmpty()) {
        return;
      }
      time(task.get(), until);
    }
  }

  /** Returns the number of tasks that were timed to their end. */
  synchronized int finished() {
    return ratios.finished();
  }

  /** Returns the ratio, or 1 if no task has ended. */
  synchronized double ratio() {
    return finished() == 0 ? 1 : ratios.mean();
  }

  /** Returns the ratio with its interval, unless too few whole tasks have ended. */
  synchronized Optional<Interval> interval() {
    return shortened ? Optional.empty() : ratios.interval();
  }

  /** Predicts the seconds of {@link #measure} on this many threads that give an interval. */
  double secondsNeeded(int threads) {
    double starting = Math.ceil((double) TimeRatios.MIN_TASKS / threads) * tasks.meanCost();
    double expected = pace() * (Math.max(starting, tasks.longCost()) + tasks.longCost());
    return Math.max(SAFETY * expected, MIN_WHOLE_TASKS * tasks.meanCost());
  }

  /** Returns the wall seconds that a predicted second takes, as far as is known. */
  private synchronized double pace() {
    double waiting = cpuNanos == 0 ? 1 : Math.max(1, (double) wallNanos / (double) cpuNanos);
    return waiting * (finished() == 0 ? Math.max(1, ratios.mean()) : ratios.mean());
  }

  private synchronized Optional<TaskFrame.Span> draw() {
    // A small plan is timed about once over, but often enough for an interval.
    int wanted = Math.min(MAX_DRAWS, Math.max(tasks.size(), 2 * TimeRatios.MIN_TASKS));
    if (tasks.size() == 0 || draws >= wanted) {
      return Optional.empty();
    }
    draws++;
    // Steps of the golden section spread any number of draws evenly along the plan.
    position = (position + GOLDEN_SECTION) % 1;
    return Optional.of(timed.at(position));
  }

  private void time(TaskFrame.Span task, Cancellation until) {
    UnitCounter counter = counters.get();
    long wallStart = clocks.wall().getAsLong();
    long cpuStart = clocks.cpu().getAsLong();
    boolean ended = run(task, counter, until);
    long cpu = clocks.cpu().getAsLong() - cpuStart;
    long wall = clocks.wall().getAsLong() - wallStart;
    synchronized (this) {
      cpuNanos += cpu;
      wallNanos += wall;
      ratios.add(cpu / 1e9 / task.cost(), ended);
    }
  }

  /** Tells whether the task ran to its end. */
  private static boolean run(TaskFrame.Span task, UnitCounter counter, Cancellation until) {
    try {
      for (long unit = task.from(); unit < task.to(); unit++) {
        until.check();
        counter.count(unit, until);
      }
      return true;
    } catch (CancellationException timeIsUp) {
      return false;
    }
  }
}
