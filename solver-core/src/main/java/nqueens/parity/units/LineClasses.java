package nqueens.parity.units;

import nqueens.parity.lines.Lines;

/**
 * Sorts sets of lines into classes: the images of a set under rotation and mirroring and, if asked,
 * complement. Version 2 ranks a class by its least member, and starts from that member. This ranks
 * the classes the other way round, and starts from that member's mirror image.
 */
final class LineClasses {
  final RankedSets ranked;
  private final int width;
  private final int queens;
  private final int all;
  private final int complement;

  /** Takes the sets of so many of {@code width} lines. */
  LineClasses(int width, int queens, boolean withComplement) {
    this.width = width;
    this.queens = queens;
    this.all = (1 << width) - 1;
    this.complement = withComplement ? all : 0;
    this.ranked = new RankedSets(Lines.subsets(width, queens), this::rank);
  }

  int rank(int set) {
    return all - least(set);
  }

  /** Returns one set of each class, by rising rank. */
  int[] starts() {
    return Lines.subsets(width, queens)
        .filter(set -> least(set) == set)
        .map(this::rank)
        .sorted()
        .map(rank -> Lines.reverse(all - rank, width) ^ complement)
        .toArray();
  }

  private int least(int set) {
    int least = set;
    for (int turn = 0; turn < width; turn++) {
      set = Lines.rotate(set, width);
      int mirrored = Lines.reverse(set, width);
      least = Math.min(least, Math.min(set, mirrored));
      least = Math.min(least, Math.min(set ^ complement, mirrored ^ complement));
    }
    return least;
  }
}
