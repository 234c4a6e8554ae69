package nqueens.exact;

import nqueens.search.Meter;

/** A depth-first search that can be paused, and resumed after each solution. */
interface Cursor {
  /** Why a search came to a halt. */
  enum Halt {
    SOLUTION,
    /** The whole tree has been searched. */
    END,
    /** The meter or the allowance ran out. */
    PAUSE
  }

  /** Searches on, and places at most {@code allowance} queens. */
  Halt advance(Meter meter, long allowance);

  /**
   * Returns the solution that the search halted on. After a pause, it returns the most queens that
   * it had at peace, with −1 for each open row.
   */
  int[] columns();
}
