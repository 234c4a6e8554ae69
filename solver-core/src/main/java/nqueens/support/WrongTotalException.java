package nqueens.support;

/** A total contradicts what is known of it, so some record or some machine is wrong. */
public final class WrongTotalException extends IllegalStateException {
  private static final long serialVersionUID = 1L;

  /** Takes a message that says what each failed check found. */
  public WrongTotalException(String message) {
    super(message);
  }
}
