package nqueens.backtrack;

import nqueens.search.Cancellation;

/** A way to count the solutions that extend a prefix. */
interface CompletionCounter {
  long count(Prefix prefix, Cancellation cancellation);
}
