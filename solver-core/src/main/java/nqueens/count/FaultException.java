package nqueens.count;

/** A machine has miscalculated, so its task gives no result. */
public final class FaultException extends IllegalStateException {
  private static final long serialVersionUID = 1L;

  private final Fault fault;

  FaultException(Fault fault, Throwable cause) {
    super("SELF-CHECK FAILED: " + fault + ".", cause);
    this.fault = fault;
  }

  /** Returns where and when, and what was found. */
  public Fault fault() {
    return fault;
  }
}
