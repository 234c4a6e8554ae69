package nqueens.parity.units;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.Ring;
import nqueens.parity.lines.RowGrid;

/**
 * The rings of a plain odd board. A family has all rotations of its even columns, and stands for
 * their mirror images too. Of a set of even rows and its mirror image, the greater stands for both.
 */
final class OddOrbits {
  private final int size;
  private final int evenLines;

  OddOrbits(int size) {
    this.size = size;
    this.evenLines = Lines.count(size, 0);
  }

  List<BalancedFamily> families(int maxQueensOfAColour) {
    List<BalancedFamily> families = new ArrayList<>();
    for (int black = 1; black <= maxQueensOfAColour; black += 2) {
      if (size - black <= maxQueensOfAColour) {
        LineClasses lines = new LineClasses(evenLines, (black + 1) / 2, false);
        int[] odds = Lines.subsets(evenLines - 1, black / 2).toArray();
        for (int anchor : lines.starts()) {
          families.add(family(anchor, lines, odds));
        }
      }
    }
    return families;
  }

  private BalancedFamily family(int anchor, LineClasses lines, int[] odds) {
    int evens = lines.ranked.countAtLeast(lines.rank(anchor));
    int rings = odds.length;
    long terms = (long) rings * rotations(anchor).size();
    return new BalancedFamily(
        anchor,
        rings,
        terms,
        evens,
        odds.length,
        () -> grid(anchor, lines, odds),
        () -> units(anchor, odds));
  }

  private RowGrid grid(int anchor, LineClasses lines, int[] odds) {
    int rank = lines.rank(anchor);
    int[] evens = lines.ranked.atLeast(rank);
    int[] weights =
        Arrays.stream(evens)
            .map(set -> MirroredAnchors.mirrors(set, evenLines) * (lines.rank(set) > rank ? 2 : 1))
            .toArray();
    return new RowGrid(evens, odds, weights, odds.length);
  }

  private List<List<Ring>> units(int anchor, int[] odds) {
    Set<Integer> rotations = rotations(anchor);
    int weight = rotations.contains(Lines.reverse(anchor, evenLines)) ? 1 : 2;
    // Rings whose partners are rotations of each other use the same lists, so they are adjacent.
    int[] partners =
        new RankedSets(Arrays.stream(odds), set -> Lines.leastRotation(set, evenLines - 1))
            .atLeast(0);
    return Arrays.stream(partners)
        .mapToObj(odd -> List.of(new Ring(Columns.of(anchor, odd), rotations.size(), weight)))
        .toList();
  }

  private Set<Integer> rotations(int set) {
    return Stream.iterate(set, turned -> Lines.rotate(turned, evenLines))
        .limit(evenLines)
        .collect(toSet());
  }
}
