package nqueens.parity.units;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import nqueens.board.Board;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.MomentBound;
import nqueens.parity.lines.Ring;
import nqueens.parity.lines.RowGrid;

/**
 * The units of a board with constraints, which uses no symmetry. A line whose open squares are all
 * of one colour must take that colour, so each fixed queen halves the row sets and the column sets.
 */
final class ConstrainedSplit {
  private static final int BLACK = 0;
  private static final int WHITE = 1;

  private final int size;

  /** By colour, the lines that have an open square of it. */
  private final int[] openRows = new int[2];

  private final int[] openColumns = new int[2];

  ConstrainedSplit(Board board) {
    this.size = board.size();
    int[] candidates = board.candidateMasks();
    for (int row = 0; row < size; row++) {
      for (int rest = candidates[row]; rest != 0; rest &= rest - 1) {
        int column = Integer.numberOfTrailingZeros(rest);
        openRows[(row + column) % 2] |= 1 << row;
        openColumns[(row + column) % 2] |= 1 << column;
      }
    }
  }

  List<Family> families() {
    List<Family> families = new ArrayList<>();
    int chunk = Chunks.termsWithoutRings(size);
    for (int queens = size % 2; queens <= Lines.count(size, 0); queens++) {
      int[] partners = blackSets(openColumns, 1, queens);
      int[] evens = blackSets(openRows, 0, queens);
      int[] odds = blackSets(openRows, 1, queens);
      RowGrid grid = new RowGrid(evens, odds, new int[evens.length], 0);
      int units = Chunks.count(partners.length, chunk);
      if (units > 0 && grid.cells() > 0 && MomentBound.allowsColour(size, 2 * queens - size % 2)) {
        for (int anchor : blackSets(openColumns, 0, queens)) {
          Supplier<List<List<Ring>>> rings = () -> Chunks.cut(terms(anchor, partners), chunk);
          families.add(
              new BalancedFamily(
                  anchor, units, partners.length, evens.length, odds.length, () -> grid, rings));
        }
      }
    }
    return families;
  }

  private static List<Ring> terms(int anchor, int[] partners) {
    return Arrays.stream(partners)
        .mapToObj(odd -> new Ring(Columns.of(anchor, odd), 1, 1))
        .toList();
  }

  /** Lists the lines of a parity that black may take, if it has {@code queens} on even lines. */
  private int[] blackSets(int[] open, int parity, int queens) {
    return Lines.subsets(Lines.count(size, parity), queens - parity * (size % 2))
        .filter(
            set -> {
              Lines black = new Lines(parity, set);
              return (black.onBoard() & ~open[BLACK]) == 0
                  && (black.complement(size).onBoard() & ~open[WHITE]) == 0;
            })
        .toArray();
  }
}
