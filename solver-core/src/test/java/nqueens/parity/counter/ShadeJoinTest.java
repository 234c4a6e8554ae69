package nqueens.parity.counter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.parity.lines.Lines;
import nqueens.parity.placement.ClassLister;
import nqueens.parity.placement.Diagonals;
import nqueens.parity.placement.PartnerCodes;
import nqueens.parity.placement.PlacementList;
import nqueens.parity.placement.Shade;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The partners of single anchors, on the largest boards, against plain backtracking. */
class ShadeJoinTest {
  private static final int ANCHOR_QUEENS = 9;
  private static final int PARTNER_QUEENS = 4;
  private static final int CELLS = 1 << 12;

  private final Random random = new Random(1);
  private final int[] rowOffsets = random.ints(1 << 16, 0, CELLS / 2).toArray();
  private final int[] columnOffsets = random.ints(1 << 16, 0, CELLS / 2).toArray();

  @ParameterizedTest
  @CsvSource({"29, 1, 1", "29, 0, 1", "30, 0, 0", "31, 1, 1", "31, 0, 1", "32, 0, 0"})
  void sumsTheCellOfEveryPartner(int n, int rowParity, int columnParity) {
    Lines rows = lines(n, rowParity);
    Lines columns = lines(n, columnParity);
    PlacementList anchors = new PlacementList();
    new ClassLister(Board.plain(n)).list(rows, columns, anchors);
    int chosen = random.nextInt(anchors.size);
    long taken = Diagonals.onBoard(anchors.diagonals[chosen], n, rowParity, columns);
    Shade[] shades = new Shade[2];
    for (int shade = 0; shade < 2; shade++) {
      shades[shade] = new Shade(n, 1 - rowParity, 1 - columnParity, shade, PARTNER_QUEENS);
      shades[shade].strikeOut((int) taken, (int) (taken >>> Integer.SIZE));
      shades[shade].list(0);
    }

    int[] queens = queens(n, rowParity, columns, anchors.codes[chosen]);
    long expected = naive(queens, 1 - rowParity, 1 - columnParity, 0, 0);
    assertThat(expected).isPositive();
    short[] values = new short[CELLS];
    IntStream.range(0, CELLS).forEach(cell -> values[cell] = (short) cell);

    for (KernelChoice kernel : List.of(KernelChoice.scalar(0), KernelChoice.fastest(0))) {
      LineCells cells = new LineCells(values, rowOffsets, columnOffsets);
      assertThat(new ShadeJoin(n, kernel).sum(shades[0], shades[1], PARTNER_QUEENS, cells))
          .isEqualTo(expected);
    }
  }

  private Lines lines(int n, int parity) {
    int[] sets = Lines.subsets(Lines.count(n, parity), ANCHOR_QUEENS).toArray();
    return new Lines(parity, sets[random.nextInt(sets.length)]);
  }

  /** Returns a column, or −1, for each row. */
  private static int[] queens(int n, int rowParity, Lines columns, long code) {
    int[] queens = IntStream.generate(() -> -1).limit(n).toArray();
    int rows = Lines.count(n, rowParity);
    int queen = 0;
    for (int rest = columns.onBoard(); rest != 0; rest &= rest - 1, queen++) {
      int entry = PartnerCodes.entry(code, queen / 2) - 1;
      int row = queen % 2 == 0 ? entry % rows : entry / rows;
      queens[2 * row + rowParity] = Integer.numberOfTrailingZeros(rest);
    }
    return queens;
  }

  private long naive(int[] queens, int firstRow, int columnParity, int rows, int columns) {
    int n = queens.length;
    if (Integer.bitCount(rows) == PARTNER_QUEENS) {
      return rowOffsets[Shade.lines(n, rows)] + columnOffsets[Shade.lines(n, columns)];
    }
    long sum = 0;
    for (int row = firstRow; row < n; row += 2) {
      for (int column = columnParity; column < n; column += 2) {
        if (isSafe(queens, row, column)) {
          queens[row] = column;
          sum +=
              naive(queens, row + 2, columnParity, rows | 1 << row / 2, columns | 1 << column / 2);
          queens[row] = -1;
        }
      }
    }
    return sum;
  }

  private static boolean isSafe(int[] queens, int row, int column) {
    for (int other = 0; other < queens.length; other++) {
      int across = Math.abs(queens[other] - column);
      if (queens[other] >= 0 && (across == 0 || across == Math.abs(other - row))) {
        return false;
      }
    }
    return true;
  }
}
