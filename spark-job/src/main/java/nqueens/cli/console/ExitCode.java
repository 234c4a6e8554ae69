package nqueens.cli.console;

/** The exit codes, which users script against. */
public final class ExitCode {
  public static final int OK = 0;

  /** No solution exists, the placement is invalid, or the audit found a mismatch. */
  public static final int NO = 1;

  public static final int BAD_INPUT = 2;
  public static final int OUT_OF_BUDGET = 3;

  /** I/O, the cluster or memory. */
  public static final int FAULT = 4;

  public static final int INTERRUPTED = 130;

  private ExitCode() {}
}
