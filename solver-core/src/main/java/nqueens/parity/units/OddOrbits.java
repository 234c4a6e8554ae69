package nqueens.parity.units;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.MomentBound;
import nqueens.parity.lines.RowGrid;

/**
 * The rings of a plain odd board. A family has all rotations of its even columns, and stands for
 * their mirror images too. Of a set of even rows and its mirror image, the greater stands for both.
 */
final class OddOrbits implements Split {
  private final int size;
  private final int evenLines;

  /** By the number of queens on even lines. */
  private final SortedMap<Integer, LineClasses> classes = new TreeMap<>();

  OddOrbits(int size) {
    this.size = size;
    this.evenLines = Lines.count(size, 0);
    for (int queens = 1; queens <= evenLines; queens++) {
      if (MomentBound.allowsColour(size, 2 * queens - 1)) {
        classes.put(queens, new LineClasses(evenLines, queens, false));
      }
    }
  }

  @Override
  public List<Family> families() {
    List<Family> families = new ArrayList<>();
    classes.forEach(
        (queens, lines) -> {
          int odds = (int) Lines.countSubsets(evenLines - 1, queens - 1);
          for (int anchor : lines.starts()) {
            int evens = lines.ranked.countAtLeast(lines.rank(anchor));
            long terms = (long) odds * rotations(anchor).size();
            families.add(new Family(anchor, odds, terms, evens, odds));
          }
        });
    return families;
  }

  @Override
  public RowGrid rows(Family family) {
    LineClasses lines = requireNonNull(classes.get(family.queens()));
    int rank = lines.rank(family.anchor());
    int[] evens = lines.ranked.atLeast(rank);
    int[] weights =
        Arrays.stream(evens)
            .map(set -> MirroredAnchors.mirrors(set, evenLines) * (lines.rank(set) > rank ? 2 : 1))
            .toArray();
    int[] odds = oddSets(family).toArray();
    return new RowGrid(evens, odds, weights, odds.length);
  }

  @Override
  public List<List<Term>> units(Family family) {
    Set<Integer> rotations = rotations(family.anchor());
    int weight = rotations.contains(Lines.reverse(family.anchor(), evenLines)) ? 1 : 2;
    // Rings whose partners are rotations of each other use the same lists, so they are adjacent.
    int[] partners =
        new RankedSets(oddSets(family), set -> Lines.leastRotation(set, evenLines - 1)).atLeast(0);
    return Arrays.stream(partners)
        .mapToObj(
            partner ->
                Stream.iterate(Columns.of(family.anchor(), partner), step -> step.rotate(size))
                    .limit(rotations.size())
                    .map(columns -> new Term(columns, weight))
                    .toList())
        .toList();
  }

  private IntStream oddSets(Family family) {
    return Lines.subsets(evenLines - 1, family.queens() - 1);
  }

  private Set<Integer> rotations(int set) {
    return Stream.iterate(set, turned -> Lines.rotate(turned, evenLines))
        .limit(evenLines)
        .collect(toSet());
  }
}
