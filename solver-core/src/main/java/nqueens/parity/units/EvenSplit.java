package nqueens.parity.units;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.Ring;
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
final class EvenSplit {
  private final int size;
  private final int half;
  private final long wholeRingCells;

  /** A ring whose grid has more than {@code wholeRingCells} is cut in two. */
  EvenSplit(int size, long wholeRingCells) {
    this.wholeRingCells = wholeRingCells;
    this.size = size;
    this.half = size / 2;
  }

  List<BalancedFamily> families(int maxQueensOfAColour) {
    List<BalancedFamily> families = new ArrayList<>();
    for (int queens = (half + 1) / 2; 2 * queens <= maxQueensOfAColour; queens++) {
      RankedSets ranked = new RankedSets(Lines.subsets(half, queens), this::rank);
      // From N = 28, a ring with one large colour would take over a few minutes, so it is cut.
      int chunk = size >= 28 && 2 * queens >= half + 3 ? 7 : size;
      for (int anchor : Lines.subsets(half, queens).filter(set -> rank(set) == set).toArray()) {
        long sets = ranked.countAtLeast(anchor);
        int most = sets * sets > wholeRingCells ? half : size;
        families.add(family(anchor, ranked, Math.min(chunk, most)));
      }
    }
    return families;
  }

  private BalancedFamily family(int anchor, RankedSets ranked, int chunk) {
    int[] partners = partners(anchor, ranked).toArray();
    int units = Arrays.stream(partners).map(odd -> Chunks.count(period(anchor, odd), chunk)).sum();
    long terms = (long) partners.length * size;
    int sets = ranked.countAtLeast(anchor);
    return new BalancedFamily(
        anchor,
        units,
        terms,
        sets,
        sets,
        () -> grid(anchor, ranked),
        () -> units(anchor, ranked, chunk));
  }

  private static RowGrid grid(int anchor, RankedSets ranked) {
    int[] sets = ranked.atLeast(anchor);
    int above = ranked.countAtLeast(anchor + 1);
    int[] weights = new int[sets.length];
    Arrays.setAll(weights, even -> even < above ? 2 : 1);
    return new RowGrid(sets, sets, weights, above);
  }

  private List<List<Ring>> units(int anchor, RankedSets ranked, int chunk) {
    // Rings whose partners are rotations of each other use the same lists, so they are adjacent.
    int[] partners =
        new RankedSets(partners(anchor, ranked), set -> Lines.all(size, 1) - leastRotation(set))
            .atLeast(0);
    List<Ring> rings = new ArrayList<>();
    for (int odd : partners) {
      Ring ring = new Ring(Columns.of(anchor, odd), period(anchor, odd), weight(anchor, odd));
      rings.addAll(ring.length() > chunk ? ring.cut(chunk, size) : List.of(ring));
    }
    return Chunks.cut(rings, 1);
  }

  /** Lists the partner columns with which an anchor starts a ring. */
  private IntStream partners(int anchor, RankedSets ranked) {
    return Arrays.stream(ranked.atLeast(anchor)).filter(partner -> isLeast(anchor, partner));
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

  /** Counts the rings that differ among the four images of the one that starts here. */
  private int weight(int even, int odd) {
    long[] images = {
      key(even, odd),
      ringKey(reverse(odd), reverse(even)),
      ringKey(complement(even), complement(odd)),
      ringKey(complement(reverse(odd)), complement(reverse(even)))
    };
    Arrays.sort(images);
    int different = 1;
    for (int image = 1; image < images.length; image++) {
      different += images[image] == images[image - 1] ? 0 : 1;
    }
    return different;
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
