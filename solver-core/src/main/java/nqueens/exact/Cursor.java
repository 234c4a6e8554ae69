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

  /** Continues the search, and places at most {@code allowance} queens. */
  Halt advance(Meter meter, long allowance);

  /** Returns a new array with the column of each row's queen, or −1 for an open row. */
  int[] columns();
}
