package nqueens.parity.counter;

import java.util.Arrays;
import nqueens.parity.placement.PlacementList;

/**
 * Sorts a shade's placements by their pattern. It chains them, because in a counting sort each
 * write would wait for the one before.
 */
final class PatternSorter {
  private static final int NONE = -1;

  private final Regions regions;
  private final PlacementList part = new PlacementList();
  private PlacementList list = part;

  /** For each pattern its first placement, and for each placement the next with its pattern. */
  private final int[] firsts;

  private int[] next = new int[0];

  PatternSorter(Regions regions) {
    this.regions = regions;
    this.firsts = new int[regions.count()];
  }

  void sort(PlacementList placements) {
    list = placements;
    if (next.length < list.size) {
      next = new int[2 * list.size];
      part.reserve(next.length + Long.SIZE);
    }
    Arrays.fill(firsts, NONE);
    for (int index = 0; index < list.size; index++) {
      int pattern = regions.pattern((int) list.diagonals[index]);
      next[index] = firsts[pattern];
      firsts[pattern] = index;
    }
  }

  /** Returns those of the sorted placements that have a pattern, with room for a word more. */
  PlacementList withPattern(int pattern) {
    int count = 0;
    for (int index = firsts[pattern]; index != NONE; index = next[index]) {
      part.diagonals[count] = list.diagonals[index];
      part.codes[count++] = list.codes[index];
    }
    part.size = count;
    return part;
  }
}
