package nqueens.plan;

import nqueens.support.Labels;

/** Which solutions a plan counts. */
public enum Target {
  /** Every solution that the count's {@link Question} is about. */
  ALL,
  /** The solutions that a half turn maps to themselves. */
  HALF_TURN,
  /** The solutions that a quarter turn maps to themselves. */
  QUARTER_TURN;

  /** Returns the name that is printed and stored, such as {@code half-turn}. */
  public String label() {
    return Labels.of(this);
  }
}
