package nqueens.search;

/**
 * Ends whatever a search of a {@linkplain LargeBoards large board} is doing when its time is up.
 * The search that made the meter catches it, so it never reaches a caller.
 */
public final class OutOfTimeException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  OutOfTimeException() {
    super("The time limit was reached");
  }
}
