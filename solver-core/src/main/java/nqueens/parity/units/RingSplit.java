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
 * The units of a plain board of even size. A unit is a ring, or a chunk of one. A ring is the
 * cyclic rotations of a column set, each as a term. From one term to the next, one colour only
 * moves sideways and keeps its matrix, which nearly halves the work.
 *
 * <p>A ring also stands for its mirror image, for the ring with the colours swapped, and for both.
 * Of all the column sets in those rings, it starts at the least one whose first colour is not the
 * smaller.
 */
final class RingSplit implements Split {
  private final int size;
  private final int half;
  private final RankedSets[] setsByQueens;

  RingSplit(int size) {
    this.size = size;
    this.half = size / 2;
    this.setsByQueens = new RankedSets[half + 1];
    for (int queens = (half + 1) / 2; isPossible(queens); queens++) {
      setsByQueens[queens] = new RankedSets(Lines.subsets(half, queens), this::rank);
    }
  }

  private boolean isPossible(int queens) {
    return 2 * queens <= MomentBound.maxQueens(size);
  }

  @Override
  public List<Family> families() {
    List<Family> families = new ArrayList<>();
    for (int queens = (half + 1) / 2; isPossible(queens); queens++) {
      for (int anchor : Lines.subsets(half, queens).filter(set -> rank(set) == set).toArray()) {
        int[] sets = setsByQueens[queens].atLeast(anchor);
        int[] partners = partners(anchor);
        int units =
            Arrays.stream(partners).map(odd -> chunks(anchor).count(period(anchor, odd))).sum();
        long terms = (long) partners.length * size;
        families.add(new Family(anchor, units, terms, sets.length, sets.length));
      }
    }
    return families;
  }

  @Override
  public RowGrid rows(Family family) {
    RankedSets ranked = setsByQueens[family.queens()];
    int[] sets = ranked.atLeast(family.anchor());
    int above = ranked.countAtLeast(family.anchor() + 1);
    int[] weights = new int[sets.length];
    Arrays.setAll(weights, even -> even < above ? 2 : 1);
    return new RowGrid(sets, sets, weights, above);
  }

  @Override
  public List<List<Term>> units(Family family) {
    // Rings whose partners are rotations of each other use the same lists, so they are adjacent.
    return Arrays.stream(partners(family.anchor()))
        .boxed()
        .sorted(Comparator.comparingInt(this::leastRotation).thenComparingInt(set -> set))
        .flatMap(partner -> chunks(family.anchor()).cut(ring(family.anchor(), partner)).stream())
        .toList();
  }

  /** From N = 28, a ring with one large colour would take over a few minutes, so it is cut. */
  private TermChunks chunks(int anchor) {
    boolean lopsided = 2 * Integer.bitCount(anchor) >= half + 3;
    return new TermChunks(size >= 28 && lopsided ? 7 : size);
  }

  /** Lists the partner columns with which an anchor starts a ring. */
  private int[] partners(int anchor) {
    return Arrays.stream(setsByQueens[Integer.bitCount(anchor)].atLeast(anchor))
        .filter(partner -> isLeast(anchor, partner))
        .toArray();
  }

  /** Tells whether a ring starts at this column set, and not at one of its images. */
  private boolean isLeast(int even, int odd) {
    long least = Math.min(ringKey(even, odd), ringKey(reverse(odd), reverse(even)));
    if (2 * Integer.bitCount(even) == half) {
      least = Math.min(least, ringKey(complement(even), complement(odd)));
      least = Math.min(least, ringKey(complement(reverse(odd)), complement(reverse(even))));
    }
    return least == key(even, odd);
  }

  private List<Term> ring(int even, int odd) {
    long[] images = {
      ringKey(even, odd),
      ringKey(reverse(odd), reverse(even)),
      ringKey(complement(even), complement(odd)),
      ringKey(complement(reverse(odd)), complement(reverse(even)))
    };
    int weight = (int) Arrays.stream(images).distinct().count();
    List<Term> terms = new ArrayList<>();
    Columns columns = Columns.of(even, odd);
    for (int turn = period(even, odd); turn > 0; turn--) {
      terms.add(new Term(columns, weight));
      columns = columns.rotate(size);
    }
    return terms;
  }

  /** Returns how many of a column set's rotations differ. */
  private int period(int even, int odd) {
    int turns = 1;
    for (int first = Lines.rotate(odd, half), second = even;
        first != even || second != odd;
        turns++) {
      int wrapped = Lines.rotate(second, half);
      second = first;
      first = wrapped;
    }
    return turns;
  }

  /**
   * Returns the least {@link #key} among the rotations of a column set, which identifies its ring.
   */
  private long ringKey(int even, int odd) {
    long least = Long.MAX_VALUE;
    for (int turn = 0; turn < half; turn++) {
      least = Math.min(least, key(even, odd));
      odd = Lines.rotate(odd, half);
      least = Math.min(least, key(odd, even));
      even = Lines.rotate(even, half);
    }
    return least;
  }

  private static long key(int even, int odd) {
    return (long) even << Integer.SIZE | odd;
  }

  /**
   * Returns the least of a set's images under rotation, mirroring and, if it has half of the lines,
   * complement. All those images therefore have one rank.
   */
  private int rank(int set) {
    int rank = Math.min(leastRotation(set), leastRotation(reverse(set)));
    if (2 * Integer.bitCount(set) == half) {
      rank = Math.min(rank, leastRotation(complement(set)));
      rank = Math.min(rank, leastRotation(complement(reverse(set))));
    }
    return rank;
  }

  private int leastRotation(int set) {
    return Lines.leastRotation(set, half);
  }

  private int reverse(int set) {
    return Lines.reverse(set, half);
  }

  private int complement(int set) {
    return set ^ Lines.all(size, 0);
  }
}
