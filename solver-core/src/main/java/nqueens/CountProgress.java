package nqueens;

import nqueens.internal.text.HumanUnits;
import nqueens.internal.text.NumberFormats;

/**
 * How far a count or an audit has come with its own work: for a shard, that is the shard's units.
 *
 * <pre>{@code
 * Queens.counting(20).onProgress(progress -> System.err.println(progress.fraction())).run();
 * }</pre>
 */
public final class CountProgress {
  private final double fraction;
  private final long unitsDone;
  private final long unitsTotal;
  private final double coreSecondsLeft;

  CountProgress(double fraction, long unitsDone, long unitsTotal, double coreSecondsLeft) {
    this.fraction = fraction;
    this.unitsDone = unitsDone;
    this.unitsTotal = unitsTotal;
    this.coreSecondsLeft = coreSecondsLeft;
  }

  /** Returns the share of the work that is done, from 0 to 1, weighted by predicted cost. */
  public double fraction() {
    return fraction;
  }

  /** Returns the units that are done, those from a checkpoint included. */
  public long unitsDone() {
    return unitsDone;
  }

  /** Returns the units that are to be done in all. */
  public long unitsTotal() {
    return unitsTotal;
  }

  /** Predicts the seconds that one core would take for the rest. */
  public double coreSecondsLeft() {
    return coreSecondsLeft;
  }

  /** Returns a line such as {@code 50.1%, 380 of 759 units}. */
  @Override
  public String toString() {
    return NumberFormats.percent(fraction) + ", " + HumanUnits.units(unitsDone, unitsTotal);
  }
}
