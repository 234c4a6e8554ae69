package nqueens.parity.units;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Sets of lines by descending rank. Transposing a solution swaps its rows with its columns, so it
 * is enough to count the row sets that rank at least as high as the columns: a prefix of these.
 */
final class RankedSets {
  private final int[] sets;
  private final int[] ranks;

  RankedSets(IntStream sets, IntUnaryOperator rank) {
    // The complemented rank is the high half, so the sort is by falling rank, then by rising set.
    long[] keys = sets.mapToLong(set -> (long) ~rank.applyAsInt(set) << 32 | set).toArray();
    Arrays.sort(keys);
    this.sets = Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
    this.ranks = Arrays.stream(keys).mapToInt(key -> ~(int) (key >> 32)).toArray();
  }

  int countAtLeast(int rank) {
    int count = 0;
    while (count < ranks.length && ranks[count] >= rank) {
      count++;
    }
    return count;
  }

  int[] atLeast(int rank) {
    return Arrays.copyOf(sets, countAtLeast(rank));
  }
}
