package nqueens.count;

/** A JVM has too little heap for the tasks that it would run at once. */
public final class HeapTooSmallException extends IllegalStateException {
  private static final long serialVersionUID = 1L;

  HeapTooSmallException(String message) {
    super(message);
  }
}
