package nqueens.count;

/** When a spare core is of use to a unit that another thread is counting. */
public final class Helpers {
  /** A helper first builds its tables, which takes about this share of a unit's predicted time. */
  public static final double START_SHARE = 0.25;

  private Helpers() {}

  /** Tells whether the threads at work would need longer for the rest than a helper to start. */
  public static boolean isWorthAnother(
      int termsLeft, int threads, double termSeconds, double predictedUnitSeconds) {
    return termsLeft > 0 && termsLeft * termSeconds / threads > START_SHARE * predictedUnitSeconds;
  }
}
