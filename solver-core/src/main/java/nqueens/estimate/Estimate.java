package nqueens.estimate;

import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What a sample predicts of a count.
 *
 * @param count the number of solutions
 * @param exact the very number, if there was time for every unit
 * @param probed whether the count is from random probes, as too few units fitted the time
 * @param samples how many units or probes the count is from
 * @param coreSeconds the time of the whole count on one core of this machine, in tasks that start
 *     with cold caches as on a cluster
 * @param longestSeconds the time of the longest unit
 * @param timedRuns how many tasks, or parts of tasks, were timed to their end; with none the time
 *     is the plan's prediction
 * @param kernel the code path that ran
 * @param fallback why that is slower than the one asked for
 * @param coreSecondsInterval the time with its interval, unless too few tasks were timed
 * @param secondsNeeded where there is no such interval, how long an estimate should take to give
 *     one
 */
public record Estimate(
    Interval count,
    Optional<BigInteger> exact,
    boolean probed,
    long samples,
    double coreSeconds,
    double longestSeconds,
    int timedRuns,
    String kernel,
    Optional<String> fallback,
    Optional<Interval> coreSecondsInterval,
    OptionalDouble secondsNeeded) {

  /** Predicts the seconds that this many cores like this machine's take, start-up aside. */
  public double wallSeconds(int cores) {
    return Math.max(coreSeconds / cores, longestSeconds);
  }
}
