package nqueens.search;

import java.io.Serializable;
import java.time.Duration;
import nqueens.support.BadInputException;
import nqueens.support.Setting;

/**
 * The limits that any search obeys. A search that stops on its evaluations repeats exactly; one
 * that stops on the clock does not.
 *
 * <pre>{@code
 * Budget budget = Budget.UNLIMITED.withEvaluations(1_000_000).withTime(Duration.ofSeconds(30));
 * }</pre>
 *
 * @param evaluations the most placements and moves to score
 * @param time the longest time to search
 */
public record Budget(long evaluations, Duration time) implements Serializable {
  /** No limit on evaluations or time. */
  public static final Budget UNLIMITED =
      new Budget(Long.MAX_VALUE, Duration.ofNanos(Long.MAX_VALUE));

  /** Refuses limits that allow nothing. */
  public Budget {
    Ranges.atLeast("evaluations", evaluations, 1);
    if (time.isNegative() || time.isZero()) {
      throw new BadInputException("%s must be positive, not %s", new Setting("timeout"), time);
    }
  }

  /** Returns this budget with another limit on evaluations. */
  public Budget withEvaluations(long limit) {
    return new Budget(limit, time);
  }

  /** Returns this budget with another limit on time. */
  public Budget withTime(Duration limit) {
    return new Budget(evaluations, limit);
  }

  /** Starts the clock. */
  public Deadline start() {
    return new Deadline(time.compareTo(UNLIMITED.time) > 0 ? UNLIMITED.time : time);
  }
}
