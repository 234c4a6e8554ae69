package nqueens.internal.input;

/** Two stored records give one block different values, so no total can be trusted. */
public final class ConflictException extends IllegalStateException {
  private static final long serialVersionUID = 1L;

  /** Takes a message that names the unit, both values and a file. */
  public ConflictException(String message) {
    super(message);
  }
}
