package nqueens.estimate;

/**
 * Shares the seconds of an estimate among its steps. Timing comes first, because probes can predict
 * the count in place of the values of units, and nothing can replace the timing.
 *
 * @param secondsForEnoughValues the predicted time to count enough units for an interval
 * @param secondsForEnoughTiming the predicted time to time enough tasks for an interval
 */
record TimeBudget(double secondsForEnoughValues, double secondsForEnoughTiming) {
  private static final double MAX_SHARE_FOR_VALUES = 0.6;
  private static final double SHARE_FOR_WARM_UP = 0.2;
  private static final double MAX_WARM_UP_SECONDS = 12;
  private static final double SHARE_FOR_PROBES = 0.2;
  private static final double MAX_PROBE_SECONDS = 2;

  /** Returns the part of a total for the values of units, or 0 if too few would fit. */
  double forValues(double seconds) {
    double spare = Math.min(MAX_SHARE_FOR_VALUES * seconds, seconds - secondsForEnoughTiming);
    return spare >= secondsForEnoughValues ? spare : 0;
  }

  /** Returns the part of a total for warming up, where counting values has not done that. */
  static double forWarmUp(double seconds) {
    return Math.min(SHARE_FOR_WARM_UP * seconds, MAX_WARM_UP_SECONDS);
  }

  /** Returns the part of a total for probes, where the values gave no interval. */
  static double forProbes(double seconds) {
    return Math.min(SHARE_FOR_PROBES * seconds, MAX_PROBE_SECONDS);
  }

  /** Returns a total, of at least {@code min}, that leaves this many seconds for timing. */
  double totalFor(double timingSeconds, double min) {
    double total = Math.max(min, timingSeconds);
    while (total - Math.max(forValues(total), forWarmUp(total)) - forProbes(total)
        < timingSeconds) {
      total *= 1.05;
    }
    return total;
  }
}
