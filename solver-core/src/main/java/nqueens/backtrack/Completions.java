package nqueens.backtrack;

import nqueens.search.Cancellation;

/** A way to count the solutions that extend a prefix. */
interface Completions {
  long count(Prefix prefix, Cancellation cancellation);
}
