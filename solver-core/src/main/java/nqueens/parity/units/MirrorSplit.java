package nqueens.parity.units;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.MomentBound;
import nqueens.parity.lines.RowGrid;

/**
 * The units of a plain board of odd size. Mirroring keeps the colours there, so a set of even lines
 * stands for its mirror image, both in the columns and in the rows.
 */
final class MirrorSplit implements Split {
  private final int size;
  private final int evenLines;

  MirrorSplit(int size) {
    this.size = size;
    this.evenLines = Lines.count(size, 0);
  }

  @Override
  public List<Family> families() {
    List<Family> families = new ArrayList<>();
    for (int queens = 1; queens <= evenLines; queens++) {
      if (!MomentBound.allowsColour(size, 2 * queens - 1)) {
        continue;
      }
      RankedSets evens = evenSets(queens);
      int odds = oddSets(queens).length;
      for (int anchor : Lines.subsets(evenLines, queens).filter(set -> weight(set) > 0).toArray()) {
        int evenSets = evens.countAtLeast(anchor);
        families.add(
            new Family(anchor, TermChunks.ofPartners(size).count(odds), odds, evenSets, odds));
      }
    }
    return families;
  }

  @Override
  public RowGrid rows(Family family) {
    int[] evens = evenSets(family.queens()).atLeast(family.anchor());
    int[] weights =
        Arrays.stream(evens).map(set -> weight(set) * (set > family.anchor() ? 2 : 1)).toArray();
    int[] odds = oddSets(family.queens());
    return new RowGrid(evens, odds, weights, odds.length);
  }

  @Override
  public List<List<Term>> units(Family family) {
    int anchor = family.anchor();
    // Partners that differ only by a shift use the same lists, so they are adjacent.
    return TermChunks.ofPartners(size)
        .cut(
            Arrays.stream(oddSets(family.queens()))
                .mapToObj(partner -> new Term(Columns.of(anchor, partner), weight(anchor)))
                .sorted(Comparator.comparingInt(term -> term.columns().partner().shape()))
                .toList());
  }

  private RankedSets evenSets(int queens) {
    return new RankedSets(Lines.subsets(evenLines, queens), set -> Math.min(set, reverse(set)));
  }

  private int[] oddSets(int queens) {
    return Lines.subsets(evenLines - 1, queens - 1).toArray();
  }

  private int weight(int set) {
    return Lines.mirrorWeight(set, evenLines);
  }

  private int reverse(int set) {
    return Lines.reverse(set, evenLines);
  }
}
