package nqueens.count;

import java.io.Serializable;
import java.time.Clock;
import java.time.Duration;

/**
 * The time that a run has. Its tasks aim to end a little early, and one that overruns is cancelled.
 *
 * @param clock gives the milliseconds of the other two, in whichever JVM
 */
public record TimeLimit(Clock clock, long tasksEndMillis, long cancelMillis)
    implements Serializable {
  public static final TimeLimit NONE =
      new TimeLimit(Clock.systemUTC(), Long.MAX_VALUE, Long.MAX_VALUE);

  private static final Duration LONGEST = Duration.ofDays(36_500);
  private static final long MAX_RESERVE_MILLIS = 10_000;

  /** Even a short run waits this long for its tasks, as each may hold many finished blocks. */
  private static final long MIN_GRACE_MILLIS = 2_000;

  /** Returns the limit of a run that starts now. */
  public static TimeLimit after(Duration time, Clock clock) {
    long millis = (time.compareTo(LONGEST) < 0 ? time : LONGEST).toMillis();
    long end = clock.millis() + millis;
    long tasksEnd = end - Math.min(millis / 10, MAX_RESERVE_MILLIS);
    return new TimeLimit(clock, tasksEnd, Math.max(end, tasksEnd + MIN_GRACE_MILLIS));
  }

  public boolean isSet() {
    return cancelMillis != Long.MAX_VALUE;
  }

  public boolean isOverdue() {
    return clock.millis() >= cancelMillis;
  }
}
