package nqueens.parity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Says which cells of a colour's matrix to count, where they are stored, and which stored cell
 * gives each cell of the grid.
 *
 * <p>On a plain board, rows that differ by an even shift, or by a reflection that keeps their
 * parity, have equal cells. The kernels count rectangles, so a few rectangles are chosen that hold
 * at least one cell of each kind.
 */
final class CellLayout {
  private static final int UNKNOWN = -1;
  static final int TIERS = Integer.getInteger("tiers", 3);

  /** Some anchor row sets against some partner row sets, stored from {@code start}. */
  static final class Rectangle {
    final int[] anchorSets;
    final int[] partnerSets;
    final int start;

    private Rectangle(int[] anchorSets, int[] partnerSets, int start) {
      this.anchorSets = anchorSets;
      this.partnerSets = partnerSets;
      this.start = start;
    }

    int cell(int anchor, int partner) {
      int group = partner / Kernel.GROUP * anchorSets.length + anchor;
      return start + group * Kernel.GROUP + partner % Kernel.GROUP;
    }

    int end() {
      return cell(0, (partnerSets.length + Kernel.GROUP - 1) / Kernel.GROUP * Kernel.GROUP);
    }
  }

  final List<Rectangle> rectangles = new ArrayList<>();

  /** For each cell of the grid, the stored cell with its value. */
  final int[] sources;

  private final int size;
  private final boolean plain;
  private final int anchorParity;

  /** By parity, this colour's row sets in the grid's order, and the place of each in it. */
  private final int[][] sets = new int[2][];

  private final int[][] places = new int[2][];

  /** Lays out the first colour, whose anchor has even rows, or the second, with odd ones. */
  CellLayout(int size, boolean plain, RowGrid grid, int anchorParity) {
    this.size = size;
    this.plain = plain;
    this.anchorParity = anchorParity;
    for (int parity = 0; parity < 2; parity++) {
      int flip = anchorParity == 0 ? 0 : Lines.all(size, parity);
      sets[parity] = Arrays.stream(grid.sets(parity)).map(set -> set ^ flip).toArray();
      places[parity] = new int[Lines.all(size, parity) + 1];
      Arrays.fill(places[parity], UNKNOWN);
      for (int place = 0; place < sets[parity].length; place++) {
        places[parity][sets[parity][place]] = place;
      }
    }
    sources = new int[grid.cells()];
    Arrays.fill(sources, UNKNOWN);
    for (int tier = 0; tier < 3; tier++) {
      cover(tier);
    }
  }

  int storedCells() {
    return rectangles.isEmpty() ? 0 : rectangles.get(rectangles.size() - 1).end();
  }

  /** Adds a rectangle: a tier of partner sets against each anchor set that brings a new cell. */
  private void cover(int tier) {
    int[] partners = Arrays.stream(sets[1 - anchorParity]).filter(s -> tier(s) == tier).toArray();
    int[] chosen = new int[sets[anchorParity].length];
    int count = 0;
    for (int anchor : anchorsAtTheEdgeFirst()) {
      boolean wanted = false;
      for (int index = 0; index < partners.length && !wanted; index++) {
        wanted = sources[gridCell(anchor, partners[index])] == UNKNOWN;
      }
      if (wanted) {
        chosen[count++] = anchor;
        claim(anchor, partners, null, 0);
      }
    }
    Rectangle rectangle = new Rectangle(Arrays.copyOf(chosen, count), partners, storedCells());
    for (int anchor = 0; anchor < count; anchor++) {
      claim(chosen[anchor], partners, rectangle, anchor);
    }
    rectangles.add(rectangle);
  }

  private void claim(int anchor, int[] partners, Rectangle rectangle, int index) {
    for (int partner = 0; partner < partners.length; partner++) {
      int source = rectangle == null ? 0 : rectangle.cell(index, partner);
      int even = anchorParity == 0 ? anchor : partners[partner];
      int odd = anchorParity == 0 ? partners[partner] : anchor;
      if (plain) {
        claimShifts(even, odd, source);
        claimShifts(Lines.reverse(even, 17), Lines.reverse(odd, 16), source);
      } else {
        sources[gridCell(anchor, partners[partner])] = source;
      }
    }
  }

  private void claimShifts(int even, int odd, int source) {
    int down = Integer.numberOfTrailingZeros(even | odd);
    even >>>= down;
    odd >>>= down;
    while (even < places[0].length && odd < places[1].length) {
      if (places[0][even] != UNKNOWN && places[1][odd] != UNKNOWN) {
        sources[places[0][even] * sets[1].length + places[1][odd]] = source;
      }
      if ((even | odd) == 0) {
        return;
      }
      even <<= 1;
      odd <<= 1;
    }
  }

  private int gridCell(int anchor, int partner) {
    return anchorParity == 0
        ? places[0][anchor] * sets[1].length + places[1][partner]
        : places[0][partner] * sets[1].length + places[1][anchor];
  }

  private int[] anchorsAtTheEdgeFirst() {
    return Arrays.stream(sets[anchorParity])
        .boxed()
        .sorted(Comparator.comparing(set -> (set & edge(anchorParity)) == 0))
        .mapToInt(Integer::intValue)
        .toArray();
  }

  /** Orders the partner sets so that those of later tiers need fewer anchor sets. */
  private int tier(int partner) {
    if (!plain) {
      return 0;
    }
    int parity = 1 - anchorParity;
    boolean mirrored = partner > Lines.reverse(partner, Lines.count(size, parity));
    if (size % 2 == 1) {
      return mirrored ? 1 : 0;
    }
    if (TIERS == 1) return 0;
    if ((partner & edge(parity)) == 0) {
      return 2;
    }
    return TIERS == 3 && mirrored && (partner & edge(anchorParity)) != 0 ? 1 : 0;
  }

  /** Returns the bit of the first even row, or of the last odd one. */
  private int edge(int parity) {
    return parity == 0 ? 1 : 1 << (size / 2 - 1);
  }
}
