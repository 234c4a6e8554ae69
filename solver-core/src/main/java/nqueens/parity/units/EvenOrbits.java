package nqueens.parity.units;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.RowGrid;

/**
 * The rings of a plain even board. An orbit is the images of a column set under the 4N combinations
 * of rotation, mirroring and complement. One ring stands for each orbit. It starts at the member
 * that has its family's anchor and the greatest partner.
 */
final class EvenOrbits implements Split {
  private static final int EVEN_COLUMNS = 0x55555555;

  private final int size;
  private final int allColumns;

  /** By the number of queens in each class of the first colour, which is not the smaller one. */
  private final SortedMap<Integer, LineClasses> classes = new TreeMap<>();

  EvenOrbits(int size, int maxQueensOfAColour) {
    this.size = size;
    this.allColumns = (int) ((1L << size) - 1);
    for (int queens = (size + 3) / 4; 2 * queens <= maxQueensOfAColour; queens++) {
      classes.put(queens, new LineClasses(size / 2, queens, 4 * queens == size));
    }
  }

  @Override
  public List<Family> families() {
    List<Family> families = new ArrayList<>();
    for (LineClasses lines : classes.values()) {
      for (int anchor : lines.starts()) {
        int sets = lines.ranked.countAtLeast(lines.rank(anchor));
        int rings = partners(anchor).length;
        families.add(new Family(anchor, rings, (long) rings * size, sets, sets));
      }
    }
    return families;
  }

  @Override
  public RowGrid rows(Family family) {
    LineClasses lines = classesOf(family.anchor());
    int rank = lines.rank(family.anchor());
    int[] sets = lines.ranked.atLeast(rank);
    int[] weights = Arrays.stream(sets).map(set -> lines.rank(set) > rank ? 2 : 1).toArray();
    return new RowGrid(sets, sets, weights, lines.ranked.countAtLeast(rank + 1));
  }

  @Override
  public List<List<Term>> units(Family family) {
    // Rings whose partners are rotations of each other use the same lists, so they are adjacent.
    int[] partners =
        new RankedSets(
                Arrays.stream(partners(family.anchor())), set -> Lines.leastRotation(set, size / 2))
            .atLeast(0);
    return Arrays.stream(partners)
        .mapToObj(partner -> ring(Columns.of(family.anchor(), partner)))
        .toList();
  }

  private int[] partners(int anchor) {
    LineClasses lines = classesOf(anchor);
    return Arrays.stream(lines.ranked.atLeast(lines.rank(anchor)))
        .filter(partner -> startsItsOrbit(Columns.of(anchor, partner).onBoard()))
        .toArray();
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

  private List<Term> ring(Columns start) {
    List<Columns> steps = new ArrayList<>();
    Columns columns = start;
    do {
      steps.add(columns);
      columns = columns.rotate(size);
    } while (columns.onBoard() != start.onBoard());
    int[] images = images(start.onBoard());
    int unchanged = 0;
    for (int image : images) {
      unchanged += image == images[0] ? 1 : 0;
    }
    int weight = images.length / unchanged / steps.size();
    return steps.stream().map(step -> new Term(step, weight)).toList();
  }

  /** Returns a column set's 4N images, some of which may be equal. The first is the set itself. */
  private int[] images(int columns) {
    int[] images = new int[4 * size];
    for (int at = 0; at < images.length; at += 4) {
      images[at] = columns;
      images[at + 1] = Lines.reverse(columns, size);
      images[at + 2] = columns ^ allColumns;
      images[at + 3] = images[at + 1] ^ allColumns;
      columns = (columns << 1 | columns >>> (size - 1)) & allColumns;
    }
    return images;
  }

  private LineClasses classesOf(int anchor) {
    return requireNonNull(classes.get(Integer.bitCount(anchor)));
  }
}
