package nqueens.parity.units;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.Ring;
import nqueens.parity.lines.RowGrid;

/**
 * The balanced units of a plain board of odd size. Mirroring keeps the colours there, so a set of
 * even lines stands for its mirror image, both in the columns and in the rows.
 *
 * <p>With rings, a family has all rotations of its even columns, and a unit is a ring. From one
 * term to the next, every column moves two to the right, and the last even and the last odd one to
 * the front. A colour that had neither keeps its matrix. A ring ends when the even columns are back
 * where they started. Without rings, a unit is a chunk of terms with the same even columns.
 */
final class OddSplit {
  private final int size;
  private final int evenLines;
  private final boolean hasRings;
  private final int ringsPerUnit;

  OddSplit(int size, boolean hasRings) {
    this.size = size;
    this.evenLines = Lines.count(size, 0);
    this.hasRings = hasRings;
    this.ringsPerUnit = hasRings ? 1 : Chunks.termsWithoutRings(size);
  }

  List<BalancedFamily> families(int maxQueensOfAColour) {
    List<BalancedFamily> families = new ArrayList<>();
    for (int queens = 1; queens <= evenLines; queens++) {
      if (Math.max(2 * queens - 1, size + 1 - 2 * queens) <= maxQueensOfAColour) {
        RankedSets ranked = new RankedSets(Lines.subsets(evenLines, queens), this::rank);
        int[] odds = Lines.subsets(evenLines - 1, queens - 1).toArray();
        for (int anchor : Lines.subsets(evenLines, queens).toArray()) {
          if (rank(anchor) == anchor) {
            families.add(family(anchor, ranked, odds));
          }
        }
      }
    }
    return families;
  }

  private BalancedFamily family(int anchor, RankedSets ranked, int[] odds) {
    int units = Chunks.count(odds.length, ringsPerUnit);
    long terms = (long) odds.length * period(anchor);
    int evens = ranked.countAtLeast(anchor);
    return new BalancedFamily(
        anchor,
        units,
        terms,
        evens,
        odds.length,
        () -> grid(anchor, ranked, odds),
        () -> units(anchor, odds));
  }

  private RowGrid grid(int anchor, RankedSets ranked, int[] odds) {
    int[] evens = ranked.atLeast(anchor);
    int above = ranked.countAtLeast(anchor + 1);
    int[] weights = new int[evens.length];
    Arrays.setAll(weights, at -> Lines.mirrorWeight(evens[at], evenLines) * (at < above ? 2 : 1));
    return new RowGrid(evens, odds, weights, odds.length);
  }

  private List<List<Ring>> units(int anchor, int[] odds) {
    int length = period(anchor);
    int weight = leastInRing(Lines.reverse(anchor, evenLines)) == anchor ? 1 : 2;
    List<Ring> rings = new ArrayList<>();
    for (int partner : new RankedSets(Arrays.stream(odds), this::rankOfPartner).atLeast(0)) {
      rings.add(new Ring(Columns.of(anchor, partner), length, weight));
    }
    return Chunks.cut(rings, ringsPerUnit);
  }

  /**
   * Partners that differ by a rotation, or without rings by a shift, use the same lists. So they
   * are adjacent.
   */
  private int rankOfPartner(int set) {
    return hasRings
        ? Lines.leastRotation(set, evenLines - 1)
        : Lines.all(size, 1) - new Lines(1, set).shape();
  }

  /** Returns the least of the sets in a set's ring and in that of its mirror image. */
  private int rank(int set) {
    return Math.min(leastInRing(set), leastInRing(Lines.reverse(set, evenLines)));
  }

  private int leastInRing(int set) {
    return hasRings ? Lines.leastRotation(set, evenLines) : set;
  }

  /** Returns the length of a set's ring. */
  private int period(int set) {
    int turns = 1;
    for (int turned = Lines.rotate(set, evenLines); hasRings && turned != set; turns++) {
      turned = Lines.rotate(turned, evenLines);
    }
    return turns;
  }
}
