package nqueens.support;

/** Two values that a counter made in different ways, and that must be equal, are not. */
public final class SelfCheckException extends IllegalStateException {
  private static final long serialVersionUID = 1L;

  public SelfCheckException(String message) {
    super(message);
  }

  public SelfCheckException(String message, Throwable cause) {
    super(message, cause);
  }
}
