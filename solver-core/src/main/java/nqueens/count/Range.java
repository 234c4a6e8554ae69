package nqueens.count;

import java.io.Serializable;
import java.util.BitSet;
import java.util.stream.Stream;

/**
 * Consecutive blocks of a plan.
 *
 * @param from the first block
 * @param to the block after the last
 */
public record Range(int from, int to) implements Serializable {
  /** Returns the runs of consecutive members of a set, in order. */
  public static Stream<Range> runsOf(BitSet set) {
    return Stream.iterate(next(set, 0), run -> run.from >= 0, run -> next(set, run.to));
  }

  private static Range next(BitSet set, int start) {
    int from = set.nextSetBit(start);
    return new Range(from, from < 0 ? from : set.nextClearBit(from));
  }
}
