package nqueens.search;

/** Counts one thread's evaluations against a {@link Budget}, and polls for cancellation. */
public final class Meter {
  /** The reason given when a search stops on the clock. */
  public static final String OUT_OF_TIME = "the time limit was reached";

  /** The reason given when a search stops on its evaluations. */
  public static final String OUT_OF_EVALUATIONS = "the evaluation limit was reached";

  // Reading the clock costs as much as scoring ten moves, so most charges skip it.
  private static final int WORK_BETWEEN_POLLS = 1 << 14;

  private final Deadline deadline;
  private final Cancellation cancellation;
  private final long limit;
  private final boolean throwsWhenLate;
  private long evaluations;
  private long workUntilPoll;
  private boolean outOfTime;

  /** Starts the budget's clock. */
  public Meter(Budget budget, Cancellation cancellation) {
    this(budget, cancellation, false);
  }

  Meter(Budget budget, Cancellation cancellation, boolean throwsWhenLate) {
    this.deadline = budget.start();
    this.cancellation = cancellation;
    this.limit = budget.evaluations();
    this.throwsWhenLate = throwsWhenLate;
  }

  /**
   * Records evaluations, which took about {@code work} steps of a few nanoseconds each.
   *
   * @throws java.util.concurrent.CancellationException soon after cancellation is requested
   */
  public void charge(long count, long work) {
    evaluations += count;
    workUntilPoll -= work;
    if (workUntilPoll < 0) {
      poll();
    }
  }

  /** Apart from {@link #charge}, so that the JIT finds that small enough to inline. */
  private void poll() {
    workUntilPoll = WORK_BETWEEN_POLLS;
    cancellation.check();
    outOfTime = deadline.hasPassed();
    if (outOfTime && throwsWhenLate) {
      throw new OutOfTimeException();
    }
  }

  /** Returns the evaluations recorded so far. */
  public long evaluations() {
    return evaluations;
  }

  /** Returns the evaluations that the budget still allows. */
  public long remaining() {
    return limit - evaluations;
  }

  /** Tells whether the search must stop. */
  public boolean isExhausted() {
    return evaluations >= limit || outOfTime;
  }

  /** Names the limit that an exhausted meter reached. */
  public String reason() {
    return evaluations >= limit ? OUT_OF_EVALUATIONS : OUT_OF_TIME;
  }
}
