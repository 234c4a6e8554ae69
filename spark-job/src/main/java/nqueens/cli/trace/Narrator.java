package nqueens.cli.trace;

import nqueens.search.SearchEvent;

/** Turns the events of one search into steps. It may remember the earlier ones. */
interface Narrator {
  /** Names the method, as the heading of its trace does. */
  String title();

  /** Says how the method works, in a line or two. */
  String introduction();

  /** Names what the page draws beside the board. */
  String view();

  /** Tells whether its steps have a fitness. */
  default boolean usesFitness() {
    return true;
  }

  TraceStep describe(SearchEvent event);
}
