package nqueens.cli;

/** The exit codes, which users script against. */
final class ExitCode {
  static final int OK = 0;

  /** No solution exists, the placement is invalid, or the audit found a mismatch. */
  static final int NO = 1;

  static final int BAD_INPUT = 2;
  static final int OUT_OF_BUDGET = 3;

  /** I/O, the cluster or memory. */
  static final int FAULT = 4;

  static final int INTERRUPTED = 130;

  private ExitCode() {}
}
