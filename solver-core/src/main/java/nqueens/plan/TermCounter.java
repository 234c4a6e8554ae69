package nqueens.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleConsumer;
import nqueens.search.Cancellation;

/** A counter whose units are sums of terms, so that several threads can share one unit. */
public interface TermCounter extends UnitCounter {

  /** Says which terms of a unit one thread counts. */
  interface Claims {
    /** All terms, from the first on. */
    Claims ALL = (term, terms) -> true;

    /**
     * Tells whether this thread is to count a term. It is asked once for each term, just before
     * that would be counted.
     *
     * @param term a number that is the same for every counter of the plan
     * @param terms how many the counter will ask for
     */
    boolean claim(int term, int terms);

    /** Returns how far into its order of terms the counter begins, from 0 to below 1. */
    default double start() {
      return 0;
    }

    /** Returns the terms in this thread's order: from its start to the end, and then the rest. */
    default List<Integer> fromStart(List<Integer> terms) {
      List<Integer> rotated = new ArrayList<>(terms);
      Collections.rotate(rotated, -(int) (start() * terms.size()));
      return rotated;
    }
  }

  /** Returns the sum of the terms that it could claim. */
  long count(long unit, Claims claims, Cancellation cancellation, DoubleConsumer progress);

  @Override
  default long count(long unit, Cancellation cancellation, DoubleConsumer progress) {
    return count(unit, Claims.ALL, cancellation, progress);
  }
}
