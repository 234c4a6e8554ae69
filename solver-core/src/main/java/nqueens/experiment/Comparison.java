package nqueens.experiment;

import java.util.Set;

/**
 * Two series on one size, by the ranks of their runs.
 *
 * @param first one series
 * @param second the other
 * @param effect the chance that a run of the first ranks above a run of the second, with a tie as a
 *     half
 * @param p the p-value of this test alone
 * @param adjustedP that value, corrected for all the comparisons of the experiment
 */
public record Comparison(
    RunSample first, RunSample second, double effect, double p, double adjustedP) {
  public int size() {
    return first.size();
  }

  /** Returns what was really compared. */
  public Set<Criterion> criteria() {
    return Criterion.between(first, second);
  }

  /** Tells whether the difference is larger than chance. */
  public boolean isSignificant() {
    return adjustedP <= Comparisons.LEVEL;
  }

  /** Returns this comparison with the series that did better as the first. */
  public Comparison betterFirst() {
    return effect >= 0.5
        ? this
        : new Comparison(/* first= */ second, /* second= */ first, 1 - effect, p, adjustedP);
  }
}
