package nqueens;

import java.io.IOException;
import java.io.UncheckedIOException;

/** A repair could not store all that it found, or could not read some file. It did the rest. */
public final class RepairException extends UncheckedIOException {
  private static final long serialVersionUID = 1L;

  private final transient AuditResult result;

  /** Takes what failed, and what the audit found all the same. */
  public RepairException(IOException cause, AuditResult result) {
    super(cause);
    this.result = result;
  }

  /** Returns what its audit found. */
  public AuditResult result() {
    return result;
  }
}
