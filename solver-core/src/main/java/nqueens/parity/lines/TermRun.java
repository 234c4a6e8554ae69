package nqueens.parity.lines;

/** Consecutive terms of a unit that have one weight. */
public interface TermRun {
  /** Returns how many terms each one stands for, by symmetry. */
  int weight();
}
