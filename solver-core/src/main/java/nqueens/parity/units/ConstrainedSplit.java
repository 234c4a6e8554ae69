package nqueens.parity.units;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import nqueens.board.Board;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.MomentBound;
import nqueens.parity.lines.OpenLines;
import nqueens.parity.lines.Ring;
import nqueens.parity.lines.RowGrid;

/**
 * The units of a board with constraints, which uses no symmetry. A line whose open squares are all
 * of one colour must take that colour, so each fixed queen halves the row sets and the column sets.
 */
final class ConstrainedSplit {
  /** Each part of a grid lists the other side again: four take 1.4 times as long as one. */
  private static final int GRID_PARTS = 4;

  private final int size;
  private final OpenLines open;

  ConstrainedSplit(Board board) {
    this.size = board.size();
    this.open = new OpenLines(board);
  }

  /** Lists the families. With {@code cutGrids}, each has only a part of the even row sets. */
  List<Family> families(boolean cutGrids) {
    List<Family> families = new ArrayList<>();
    int chunk = Chunks.termsWithoutRings(size);
    for (int queens = size % 2; queens <= Lines.count(size, 0); queens++) {
      int[] partners = blackSets(open::columns, 1, queens);
      int[] evens = blackSets(open::rows, 0, queens);
      int[] odds = blackSets(open::rows, 1, queens);
      int units = Chunks.count(partners.length, chunk);
      if (units == 0
          || evens.length * odds.length == 0
          || !MomentBound.allowsColour(size, 2 * queens - size % 2)) {
        continue;
      }
      for (int[] some : cutGrids ? cut(evens) : List.of(evens)) {
        RowGrid grid = new RowGrid(some, odds, new int[some.length], 0);
        for (int anchor : blackSets(open::columns, 0, queens)) {
          Supplier<List<List<Ring>>> rings = () -> Chunks.cut(terms(anchor, partners), chunk);
          families.add(
              new BalancedFamily(
                  anchor, units, partners.length, some.length, odds.length, () -> grid, rings));
        }
      }
    }
    return families;
  }

  /** Deals out the sets by shape, so that {@code CellLayout}'s equal cells stay together. */
  private List<int[]> cut(int[] evens) {
    Map<Integer, List<Integer>> byShape = new TreeMap<>();
    for (int set : evens) {
      int mirrored = Lines.reverse(set, Lines.count(size, 0));
      int shape = Math.min(new Lines(0, set).shape(), new Lines(0, mirrored).shape());
      byShape.computeIfAbsent(shape, any -> new ArrayList<>()).add(set);
    }
    List<List<Integer>> shapes = List.copyOf(byShape.values());
    return Chunks.join(shapes, Chunks.count(shapes.size(), GRID_PARTS)).stream()
        .map(part -> part.stream().mapToInt(Integer::intValue).toArray())
        .toList();
  }

  private static List<Ring> terms(int anchor, int[] partners) {
    return Arrays.stream(partners)
        .mapToObj(odd -> new Ring(Columns.of(anchor, odd), 1, 1))
        .toList();
  }

  /** Lists the lines of a parity that black may take, if it has {@code queens} on even lines. */
  private int[] blackSets(IntUnaryOperator lines, int parity, int queens) {
    return Lines.subsets(Lines.count(size, parity), queens - parity * (size % 2))
        .filter(
            set -> {
              Lines black = new Lines(parity, set);
              return (black.onBoard() & ~lines.applyAsInt(OpenLines.BLACK)) == 0
                  && (black.complement(size).onBoard() & ~lines.applyAsInt(OpenLines.WHITE)) == 0;
            })
        .toArray();
  }
}
