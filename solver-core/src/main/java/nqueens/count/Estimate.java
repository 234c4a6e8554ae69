package nqueens.count;

import java.math.BigInteger;
import java.util.Optional;

/**
 * What a sample predicts of a count.
 *
 * @param count the number of solutions
 * @param exact the very number, if there was time for every unit
 * @param probed whether the count is from random probes, as too few units fitted the time
 * @param samples how many units or probes the count is from
 * @param coreSeconds the time of the whole count on one core of this machine
 * @param longestSeconds the time of the longest unit
 * @param timedRuns how many runs of units the time is from; with none it is the plan's prediction
 * @param kernel the code path that ran
 * @param fallback why that is slower than the one asked for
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
    Optional<String> fallback) {
  /** Predicts the seconds that this many cores like this machine's take, start-up aside. */
  public double wallSeconds(int cores) {
    return Math.max(coreSeconds / cores, longestSeconds);
  }
}
