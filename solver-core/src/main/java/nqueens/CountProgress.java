package nqueens;

import nqueens.support.HumanUnits;
import nqueens.support.NumberFormats;

/**
 * How far a count or an audit has come with its own work: for a shard, that is the shard's units.
 *
 * <pre>{@code
 * Queens.counting(20).onProgress(progress -> System.err.println(progress.fraction())).run();
 * }</pre>
 *
 * @param fraction the share of the work that is done, from 0 to 1, weighted by predicted cost
 * @param unitsDone the units that are done, those from a checkpoint included
 * @param unitsTotal the units that are to be done in all
 * @param coreSecondsLeft the predicted seconds that one core would take for the rest
 */
public record CountProgress(
    double fraction, long unitsDone, long unitsTotal, double coreSecondsLeft) {
  /** Returns a line such as {@code 50.1%, 380 of 759 units}. */
  @Override
  public String toString() {
    return NumberFormats.percent(fraction) + ", " + HumanUnits.units(unitsDone, unitsTotal);
  }
}
