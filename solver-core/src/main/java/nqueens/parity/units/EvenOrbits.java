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
 * The rings of a plain even board. An orbit is the images of a column set under the 4N combinations
 * of rotation, mirroring and complement. One ring stands for each orbit. It starts at the member
 * that has its family's anchor and the greatest partner.
 */
final class EvenOrbits {
  private static final int EVEN_COLUMNS = 0x55555555;

  private final int size;
  private final int allColumns;

  EvenOrbits(int size) {
    this.size = size;
    this.allColumns = (int) ((1L << size) - 1);
  }

  /** The first colour is never the smaller one. */
  List<BalancedFamily> families(int maxQueensOfAColour) {
    List<BalancedFamily> families = new ArrayList<>();
    for (int queens = (size + 3) / 4; 2 * queens <= maxQueensOfAColour; queens++) {
      LineClasses lines = new LineClasses(size / 2, queens, 4 * queens == size);
      for (int anchor : lines.starts()) {
        families.add(family(anchor, lines));
      }
    }
    return families;
  }

  private BalancedFamily family(int anchor, LineClasses lines) {
    int sets = lines.ranked.countAtLeast(lines.rank(anchor));
    int rings = (int) partners(anchor, lines).count();
    long terms = (long) rings * size;
    return new BalancedFamily(
        anchor, rings, terms, sets, sets, () -> grid(anchor, lines), () -> units(anchor, lines));
  }

  private static RowGrid grid(int anchor, LineClasses lines) {
    int rank = lines.rank(anchor);
    int[] sets = lines.ranked.atLeast(rank);
    int[] weights = Arrays.stream(sets).map(set -> lines.rank(set) > rank ? 2 : 1).toArray();
    return new RowGrid(sets, sets, weights, lines.ranked.countAtLeast(rank + 1));
  }

  private List<List<Ring>> units(int anchor, LineClasses lines) {
    // Rings whose partners are rotations of each other use the same lists, so they are adjacent.
    int[] partners =
        new RankedSets(partners(anchor, lines), set -> Lines.leastRotation(set, size / 2))
            .atLeast(0);
    return Arrays.stream(partners).mapToObj(odd -> List.of(ring(Columns.of(anchor, odd)))).toList();
  }

  private IntStream partners(int anchor, LineClasses lines) {
    return Arrays.stream(lines.ranked.atLeast(lines.rank(anchor)))
        .filter(partner -> startsItsOrbit(Columns.of(anchor, partner).onBoard()));
  }

  private boolean startsItsOrbit(int columns) {
    for (int image : images(columns)) {
      boolean sameAnchor = ((image ^ columns) & EVEN_COLUMNS) == 0;
      if (sameAnchor && Integer.compareUnsigned(image, columns) > 0) {
        return false;
      }
    }
    return true;
  }

  private Ring ring(Columns start) {
    int[] images = images(start.onBoard());
    int length = 1;
    while (length < size && images[4 * length] != images[0]) {
      length++;
    }
    int unchanged = 0;
    for (int image : images) {
      unchanged += image == images[0] ? 1 : 0;
    }
    return new Ring(start, length, images.length / unchanged / length);
  }

  /**
   * Returns a column set's 4N images, some of which may be equal. Every fourth is a rotation, from
   * the set itself on.
   */
  private int[] images(int columns) {
    int[] images = new int[4 * size];
    int mirrored = Lines.reverse(columns, size);
    for (int at = 0; at < images.length; at += 4) {
      images[at] = columns;
      images[at + 1] = mirrored;
      images[at + 2] = columns ^ allColumns;
      images[at + 3] = mirrored ^ allColumns;
      columns = (columns << 1 | columns >>> (size - 1)) & allColumns;
      mirrored = (mirrored >>> 1 | mirrored << (size - 1)) & allColumns;
    }
    return images;
  }
}
