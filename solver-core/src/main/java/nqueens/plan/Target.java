package nqueens.plan;

/** Which solutions a plan counts. */
public enum Target {
  /** Every solution. */
  ALL,
  /** The solutions that a half turn maps to themselves. */
  HALF_TURN,
  /** The solutions that a quarter turn maps to themselves. */
  QUARTER_TURN
}
