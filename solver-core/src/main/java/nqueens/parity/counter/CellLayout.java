package nqueens.parity.counter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.OpenLines;
import nqueens.parity.lines.RowGrid;
import nqueens.support.SelfCheckException;

/**
 * Says which cells of a colour's matrix to count, where they are stored, and which stored cell
 * gives each cell of the grid.
 *
 * <p>For a {@linkplain OpenLines#isFree free} colour, rows that differ by an even shift, or by a
 * reflection that keeps their parity, have equal cells. The kernels count rectangles, so a few
 * rectangles are chosen that hold at least one cell of each kind: about half of the grid, or two
 * fifths for odd N.
 */
final class CellLayout {
  /** The partner row sets are divided into this many tiers, which decide their rectangle. */
  private static final int TIERS = 4;

  private static final int UNKNOWN = -1;

  /**
   * Reflecting in line 16 keeps parities, and takes lines 0..31 to 32..1. It reverses this many
   * even lines, and one fewer odd ones.
   */
  private static final int REFLECTED_EVENS = 17;

  final List<Rectangle> rectangles = new ArrayList<>();

  /** For each cell of the grid, the stored cell with its value. */
  final int[] sources;

  /**
   * Each stored cell that must equal another, and then that twin. Twins are counted from other
   * tiles, other tables and other partners, so a fault in any of those makes them differ.
   */
  private final int[] twins;

  final int anchorParity;

  final boolean free;
  private final int size;

  /** The colour's open rows nearest to one edge of the board: an even and an odd one. */
  private final int edge;

  /**
   * By parity, this colour's row sets in the grid's order, and the index of each set in that order.
   */
  private final int[][] sets = new int[2][];

  private final int[][] places = new int[2][];

  /** Lays out the first colour, whose anchor has even rows, or the second, with odd ones. */
  CellLayout(Board board, RowGrid grid, int anchorParity) {
    this.size = board.size();
    OpenLines open = new OpenLines(board);
    this.free = open.isFree(anchorParity);
    this.edge = edge(open.rows(anchorParity), anchorParity);
    this.anchorParity = anchorParity;
    for (int parity = 0; parity < 2; parity++) {
      int flip = anchorParity == 0 ? 0 : Lines.all(size, parity);
      sets[parity] = grid.sets(parity).clone();
      places[parity] = new int[Lines.all(size, parity) + 1];
      Arrays.fill(places[parity], UNKNOWN);
      for (int place = 0; place < sets[parity].length; place++) {
        sets[parity][place] ^= flip;
        places[parity][sets[parity][place]] = place;
      }
    }
    sources = new int[grid.cells()];
    Arrays.fill(sources, UNKNOWN);
    for (int tier = 0; tier < TIERS; tier++) {
      cover(tier);
    }
    twins = findTwins();
  }

  /** The rectangles overlap in kind, so some of their cells have another one as their source. */
  private int[] findTwins() {
    IntStream.Builder pairs = IntStream.builder();
    for (Rectangle rectangle : rectangles) {
      for (int strip = 0; strip < rectangle.partnerSets.length; strip += Cells.STRIP) {
        for (int anchor = 0; anchor < rectangle.anchorSets.length; anchor++) {
          addTwins(rectangle, anchor, strip, pairs);
        }
      }
    }
    return pairs.build().toArray();
  }

  private void addTwins(Rectangle rectangle, int anchor, int strip, IntStream.Builder pairs) {
    int[] partners = rectangle.partnerSets;
    for (int index = strip; index < Math.min(partners.length, strip + Cells.STRIP); index++) {
      int source = sourceOf(rectangle.anchorSets[anchor], partners[index]);
      if (source != rectangle.cell(anchor, index)) {
        pairs.add(rectangle.cell(anchor, index)).add(source);
      }
    }
  }

  /** Throws unless every stored cell equals its twin. */
  void checkTwins(short[] stored) {
    int[] cells = twins;
    int differences = 0;
    for (int index = 0; index < cells.length; index += 2) {
      differences |= stored[cells[index]] ^ stored[cells[index + 1]];
    }
    if (differences != 0) {
      throw new SelfCheckException("two cells that must be equal differ");
    }
  }

  private int sourceOf(int anchor, int partner) {
    return sources[anchorParity == 0 ? gridCell(anchor, partner) : gridCell(partner, anchor)];
  }

  /** Returns where the stored cells end. */
  int end() {
    return rectangles.isEmpty() ? Aligned.SHORT_START : rectangles.get(rectangles.size() - 1).end();
  }

  /** Adds a rectangle: a tier of partner sets against each anchor set that brings a new cell. */
  private void cover(int tier) {
    int[] partners = partnersOf(1 << tier);
    int[] chosen = new int[sets[anchorParity].length];
    int count = 0;
    for (int anchor : anchorsAtTheEdgeFirst()) {
      if (lacksAny(anchor, partners)) {
        chosen[count++] = anchor;
        // Only marks the cells as covered. Their places depend on the number of anchor sets chosen.
        for (int partner : partners) {
          setSource(anchor, partner, 0);
        }
      }
    }
    if (count > 0) {
      add(Arrays.copyOf(chosen, count), 1 << tier);
    }
  }

  /** Tiers that need the same anchors become one rectangle, so that they share its tiles. */
  private void add(int[] anchors, int tiers) {
    int last = rectangles.size() - 1;
    if (last >= 0 && Arrays.equals(rectangles.get(last).anchorSets, anchors)) {
      tiers |= rectangles.remove(last).tiers;
    }
    int[] partners = partnersOf(tiers);
    Rectangle rectangle = new Rectangle(tiers, anchorParity, anchors, partners, end());
    for (int anchor = 0; anchor < anchors.length; anchor++) {
      for (int partner = 0; partner < partners.length; partner++) {
        setSource(anchors[anchor], partners[partner], rectangle.cell(anchor, partner));
      }
    }
    rectangles.add(rectangle);
  }

  private int[] partnersOf(int tiers) {
    return Arrays.stream(sets[1 - anchorParity]).filter(s -> (tiers >> tier(s) & 1) != 0).toArray();
  }

  private boolean lacksAny(int anchor, int[] partners) {
    for (int partner : partners) {
      if (sourceOf(anchor, partner) == UNKNOWN) {
        return true;
      }
    }
    return false;
  }

  /** Records which stored cell holds the value of a cell, and of all that equal it. */
  private void setSource(int anchor, int partner, int source) {
    int even = anchorParity == 0 ? anchor : partner;
    int odd = anchorParity == 0 ? partner : anchor;
    if (free && (even | odd) != 0) {
      setSourceOfShifts(even, odd, source);
      setSourceOfShifts(
          Lines.reverse(even, REFLECTED_EVENS), Lines.reverse(odd, REFLECTED_EVENS - 1), source);
    } else {
      sources[gridCell(even, odd)] = source;
    }
  }

  private void setSourceOfShifts(int even, int odd, int source) {
    int down = Integer.numberOfTrailingZeros(even | odd);
    even >>>= down;
    odd >>>= down;
    for (; even < places[0].length && odd < places[1].length; even <<= 1, odd <<= 1) {
      if (places[0][even] != UNKNOWN && places[1][odd] != UNKNOWN) {
        sources[gridCell(even, odd)] = source;
      }
    }
  }

  private int gridCell(int even, int odd) {
    return places[0][even] * sets[1].length + places[1][odd];
  }

  /** Any rows can be shifted to the edge of the board, so sets that touch it cover most others. */
  private int[] anchorsAtTheEdgeFirst() {
    int[] ordered = new int[sets[anchorParity].length];
    int front = 0;
    int back = ordered.length;
    for (int set : sets[anchorParity]) {
      ordered[isAtTheEdge(set, anchorParity) ? front++ : --back] = set;
    }
    return ordered;
  }

  /**
   * Returns a partner set's tier. Most cells can be reflected so that the partner has the lesser of
   * its two shapes, and shifted until one class is at the edge. So later tiers need half of the
   * anchor sets, or none.
   */
  private int tier(int partner) {
    if (!free) {
      return 0;
    }
    int parity = 1 - anchorParity;
    Lines mirrored = new Lines(parity, Lines.reverse(partner, Lines.count(size, parity)));
    boolean greater = new Lines(parity, partner).shape() > mirrored.shape();
    return (greater ? 2 : 0) + (isAtTheEdge(partner, parity) ? 0 : 1);
  }

  private boolean isAtTheEdge(int set, int parity) {
    return (new Lines(parity, set).onBoard() & edge) != 0;
  }

  /** The fewest cells are counted if the edge's outermost row has the partner's parity. */
  private static int edge(int rows, int anchorParity) {
    int top = Integer.lowestOneBit(rows);
    int bottom = Integer.highestOneBit(rows);
    boolean takesTop = Integer.numberOfTrailingZeros(top) % 2 != anchorParity;
    return takesTop ? top | top << 1 : bottom | bottom >>> 1;
  }
}
