package nqueens.plan;

/** What is assumed of a cluster, both by a count on one and by an estimate for one. */
public final class Clusters {
  /** Executors may join at any time, so work is cut for at least this many cores. */
  public static final int ASSUMED_SLOTS = 4096;

  private Clusters() {}
}
