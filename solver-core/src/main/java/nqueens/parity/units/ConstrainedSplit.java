package nqueens.parity.units;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nqueens.board.Board;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.MomentBound;
import nqueens.parity.lines.RowGrid;

/**
 * The units of a board with constraints, which uses no symmetry. A line whose open squares are all
 * of one colour must take that colour, so each fixed queen halves the row sets and the column sets.
 */
final class ConstrainedSplit implements Split {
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

  @Override
  public List<Family> families() {
    List<Family> families = new ArrayList<>();
    for (int queens = size % 2; queens <= Lines.count(size, 0); queens++) {
      int partners = blackSets(openColumns, 1, queens).length;
      int evens = blackSets(openRows, 0, queens).length;
      int odds = blackSets(openRows, 1, queens).length;
      if (partners > 0
          && evens > 0
          && odds > 0
          && MomentBound.allowsColour(size, 2 * queens - size % 2)) {
        for (int anchor : blackSets(openColumns, 0, queens)) {
          families.add(
              new Family(
                  anchor, TermChunks.ofPartners(size).count(partners), partners, evens, odds));
        }
      }
    }
    return families;
  }

  @Override
  public RowGrid rows(Family family) {
    int[] evens = blackSets(openRows, 0, family.queens());
    return new RowGrid(evens, blackSets(openRows, 1, family.queens()), new int[evens.length], 0);
  }

  @Override
  public List<List<Term>> units(Family family) {
    return TermChunks.ofPartners(size)
        .cut(
            Arrays.stream(blackSets(openColumns, 1, family.queens()))
                .mapToObj(partner -> new Term(Columns.of(family.anchor(), partner), 1))
                .toList());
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
