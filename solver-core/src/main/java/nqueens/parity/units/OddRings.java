package nqueens.parity.units;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.MomentBound;
import nqueens.parity.lines.RowGrid;

/**
 * The rings of a plain board of odd size. From one term to the next, every column moves two to the
 * right, and the last even and the last odd one to the front. A colour that had neither keeps its
 * matrix. A ring ends when the even columns are back where they started.
 *
 * <p>A family has all rotations of its even columns, and stands for their mirror images too. A set
 * of even rows stands for its mirror image.
 */
final class OddRings implements Split {
  private final int size;
  private final int evenLines;
  private final RankedSets[] setsByQueens;

  OddRings(int size) {
    this.size = size;
    this.evenLines = Lines.count(size, 0);
    this.setsByQueens = new RankedSets[evenLines + 1];
    Arrays.setAll(
        setsByQueens, queens -> new RankedSets(Lines.subsets(evenLines, queens), this::rank));
  }

  @Override
  public List<Family> families() {
    List<Family> families = new ArrayList<>();
    for (int queens = 1; queens <= evenLines; queens++) {
      if (MomentBound.allowsColour(size, 2 * queens - 1)) {
        int odds = oddSets(queens).length;
        for (int anchor : Lines.subsets(evenLines, queens).toArray()) {
          if (rank(anchor) == anchor) {
            int evens = setsByQueens[queens].countAtLeast(anchor);
            families.add(new Family(anchor, odds, (long) odds * period(anchor), evens, odds));
          }
        }
      }
    }
    return families;
  }

  @Override
  public RowGrid rows(Family family) {
    RankedSets ranked = setsByQueens[family.queens()];
    int[] evens = ranked.atLeast(family.anchor());
    int above = ranked.countAtLeast(family.anchor() + 1);
    int[] weights = new int[evens.length];
    Arrays.setAll(weights, at -> Lines.mirrorWeight(evens[at], evenLines) * (at < above ? 2 : 1));
    int[] odds = oddSets(family.queens());
    return new RowGrid(evens, odds, weights, odds.length);
  }

  @Override
  public List<List<Term>> units(Family family) {
    int anchor = family.anchor();
    int weight = Lines.leastRotation(Lines.reverse(anchor, evenLines), evenLines) == anchor ? 1 : 2;
    // Rings whose partners are rotations of each other use the same lists, so they are adjacent.
    int[] partners =
        new RankedSets(
                Lines.subsets(evenLines - 1, family.queens() - 1),
                set -> Lines.leastRotation(set, evenLines - 1))
            .atLeast(0);
    List<List<Term>> rings = new ArrayList<>();
    for (int partner : partners) {
      List<Term> ring = new ArrayList<>();
      Columns columns = Columns.of(anchor, partner);
      for (int turn = period(anchor); turn > 0; turn--) {
        ring.add(new Term(columns, weight));
        columns = columns.rotate(size);
      }
      rings.add(ring);
    }
    return rings;
  }

  private int[] oddSets(int queens) {
    return Lines.subsets(evenLines - 1, queens - 1).toArray();
  }

  /** Returns the least of a set's rotations and of those of its mirror image. */
  private int rank(int set) {
    return Math.min(
        Lines.leastRotation(set, evenLines),
        Lines.leastRotation(Lines.reverse(set, evenLines), evenLines));
  }

  /** Returns how many of a set's rotations differ. */
  private int period(int set) {
    int turns = 1;
    for (int turned = Lines.rotate(set, evenLines); turned != set; turns++) {
      turned = Lines.rotate(turned, evenLines);
    }
    return turns;
  }
}
