package nqueens.parity.counter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.board.RandomBoards;
import nqueens.parity.CountedBy;
import nqueens.parity.ParityPlan;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.Ring;
import nqueens.parity.lines.RowGrid;
import nqueens.parity.placement.Diagonals;
import nqueens.parity.units.BalancedFamily;
import nqueens.search.Cancellation;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Single cells of a colour's matrix, on boards too large to count, against plain backtracking. */
class CellTest {

  static IntStream largeSizes() {
    return IntStream.rangeClosed(20, 32);
  }

  static List<KernelChoice> kernels() {
    KernelChoice vector = KernelChoice.fastest(0);
    assertThat(vector.name()).startsWith("vector-");
    return List.of(KernelChoice.scalar(0), vector);
  }

  @ParameterizedTest
  @MethodSource("largeSizes")
  void cellsEqualANaiveCount(int n) {
    Random random = new Random(n);
    Board board = Board.plain(n);
    int positive = 0;
    for (int queens = 0; queens <= 6; queens++) {
      int[] evens = {set(random, n, 0, queens), set(random, n, 0, queens)};
      int[] odds = {set(random, n, 1, queens), set(random, n, 1, queens)};
      // The anchor is on the odd columns for half of a ring.
      int parity = random.nextInt(2);
      Lines anchor = new Lines(parity, set(random, n, parity, queens));
      Lines partner = new Lines(1 - parity, set(random, n, 1 - parity, queens));
      evens = Arrays.stream(evens).distinct().toArray();
      odds = Arrays.stream(odds).distinct().toArray();
      positive += assertCells(board, evens, odds, new Columns(anchor, partner));
    }
    assertThat(positive).isPositive();
  }

  /** Blocking squares keeps the naive count quick, and a planted placement keeps it above 0. */
  @ParameterizedTest
  @CsvSource({"24, 7", "26, 8", "29, 9", "31, 10", "32, 11"})
  void cellsOfLargeClassesEqualANaiveCount(int n, int queens) {
    Random random = new Random(n + queens);
    int[] planted = plant(random, n, queens);
    Board crowded = RandomBoards.crowded(queens, n, n * 0.45);
    Board board =
        Board.plain(n)
            .with(
                List.of(),
                crowded.blocked().stream().filter(s -> planted[s.row()] != s.column()).toList());
    int[] rows = new int[2];
    int[] columns = new int[2];
    for (int row = 0; row < n; row++) {
      if (planted[row] >= 0) {
        rows[row % 2] |= 1 << (row / 2);
        columns[row % 2] |= 1 << (planted[row] / 2);
      }
    }
    assertThat(
            assertCells(
                board,
                new int[] {rows[0]},
                new int[] {rows[1]},
                Columns.of(columns[0], columns[1])))
        .isEqualTo(1);
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void aFullCellCarries(KernelChoice kernel) {
    int[] counts = join(kernel, short[]::new);
    IntFunction<short[]> full =
        end -> {
          short[] cells = new short[end];
          Arrays.fill(cells, Short.MAX_VALUE);
          return cells;
        };
    assertThat(Arrays.stream(counts).max().orElseThrow()).isGreaterThan(16);
    assertThat(join(kernel, full))
        .isEqualTo(Arrays.stream(counts).map(count -> count + Short.MAX_VALUE).toArray());
  }

  /** The unit of the plain plan that has these columns would else stop a count of N = 30. */
  @ParameterizedTest
  @EnumSource(names = {"VECTOR", "SCALAR"})
  void cellsOfThirtyQueensPassFifteenBits(CountedBy kernel) {
    Columns edges = Columns.of(0x780f, 0x780f);
    int[] evens = {0x56c5, 0x4da3, 0x3363};
    int[] odds = {0x61b3, 0x6366, 0x62d3};
    RowGrid grid = new RowGrid(evens, odds, new int[3], 0);
    ParityPlan plan =
        CountedBy.plan(
            30, List.of(BalancedFamily.listed(0x780f, grid, List.of(new Ring(edges, 1, 1)))));
    PairCounter pairs = new PairCounter(Board.plain(30), KernelChoice.scalar(0), CountedBy.MEMORY);
    ColourMatrix colour = new ColourMatrix(Board.plain(30), grid, 0);
    Matrix matrix = new Matrix(grid.cells());
    colour.gather(pairs.count(colour.layout, edges, Cancellation.NEVER), pairs.carries, matrix);

    assertThat(matrix.whole(0)).isEqualTo(42_007);
    assertThat(kernel.total(plan, CountedBy.MEMORY))
        .isEqualTo(CountedBy.AUDITOR.total(plan, CountedBy.MEMORY))
        .isGreaterThan(Carries.UNIT);
  }

  private static int[] join(KernelChoice kernel, IntFunction<short[]> cellsUpTo) {
    Board board = Board.plain(20);
    int[] sets = Lines.subsets(10, 4).limit(40).toArray();
    Rectangle rectangle = new Rectangle(0, 0, sets, sets, 0);
    Columns columns = Columns.of(0b1001001001, 0b1010000101);
    PieceStore store = new PieceStore(board, kernel, CountedBy.MEMORY);
    AnchorPiece anchors = store.anchors(rectangle, columns.anchor(), 0, Cancellation.NEVER);
    PartnerPiece partners = store.partners(rectangle, columns.partner(), 0, Cancellation.NEVER);
    PieceJoin join = new PieceJoin(kernel, store.slicer);
    join.begin(
        columns.partner(),
        board.size() / 2,
        Diagonals.between(columns, 0),
        kernel.tileShape(rectangle));
    Carries carries = new Carries();
    Cells cells = new Cells(cellsUpTo.apply(rectangle.end()), carries, 0, rectangle.stripStride());
    join.count(anchors, partners, sets.length, rowSet -> true, cells, Cancellation.NEVER);
    return IntStream.range(0, rectangle.end())
        .map(cell -> cells.values[cell] + Carries.UNIT * carries.of(cell))
        .toArray();
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void cellsOutsideTheirArrayAreAnError(KernelChoice kernel) {
    assertThatThrownBy(() -> join(kernel, end -> new short[end - 1]))
        .isInstanceOf(IndexOutOfBoundsException.class);
  }

  /** Returns how many of the cells are above 0. */
  private static int assertCells(Board board, int[] evens, int[] odds, Columns columns) {
    short[] expected = new short[evens.length * odds.length];
    for (int cell = 0; cell < expected.length; cell++) {
      int rows =
          new Lines(0, evens[cell / odds.length]).onBoard()
              | new Lines(1, odds[cell % odds.length]).onBoard();
      expected[cell] = (short) naive(board.candidateMasks(), rows, columns, new ArrayList<>());
    }
    RowGrid grid = new RowGrid(evens, odds, new int[evens.length], 0);
    for (KernelChoice kernel : kernels()) {
      assertThat(matrix(board, grid, 0, columns, kernel))
          .as("%s with %s", columns, kernel.name())
          .isEqualTo(expected);
    }
    return (int) IntStream.range(0, expected.length).filter(cell -> expected[cell] > 0).count();
  }

  static short[] matrix(
      Board board, RowGrid grid, int anchorParity, Columns columns, KernelChoice kernel) {
    PairCounter pairs = new PairCounter(board, kernel, CountedBy.MEMORY);
    ColourMatrix colour = new ColourMatrix(board, grid, anchorParity);
    Matrix matrix = new Matrix(grid.cells());
    colour.gather(pairs.count(colour.layout, columns, Cancellation.NEVER), pairs.carries, matrix);
    return matrix.values;
  }

  private static int naive(int[] open, int rows, Columns columns, List<int[]> placed) {
    if (rows == 0) {
      return 1;
    }
    int row = Integer.numberOfTrailingZeros(rows);
    int choices = (row % 2 == 0 ? columns.anchor() : columns.partner()).onBoard() & open[row];
    int count = 0;
    for (; choices != 0; choices &= choices - 1) {
      int column = Integer.numberOfTrailingZeros(choices);
      if (isSafe(placed, row, column)) {
        placed.add(new int[] {row, column});
        count += naive(open, rows & (rows - 1), columns, placed);
        placed.remove(placed.size() - 1);
      }
    }
    return count;
  }

  private static boolean isSafe(List<int[]> placed, int row, int column) {
    for (int[] queen : placed) {
      int across = Math.abs(queen[1] - column);
      if (queen[0] == row || across == 0 || across == Math.abs(row - queen[0])) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns a column, or −1, for each row: this many black queens on even rows, and on odd ones.
   */
  private static int[] plant(Random random, int n, int queens) {
    List<int[]> placed = new ArrayList<>();
    int[] counts = new int[2];
    while (placed.size() < 2 * queens) {
      int row = random.nextInt(n);
      int column = random.nextInt(n / 2) * 2 + row % 2;
      if (counts[row % 2] < queens && isSafe(placed, row, column)) {
        placed.add(new int[] {row, column});
        counts[row % 2]++;
      } else if (!placed.isEmpty() && random.nextInt(400) == 0) {
        counts[placed.remove(random.nextInt(placed.size()))[0] % 2]--;
      }
    }
    int[] columns = new int[n];
    Arrays.fill(columns, -1);
    placed.forEach(queen -> columns[queen[0]] = queen[1]);
    return columns;
  }

  private static int set(Random random, int n, int parity, int size) {
    int set = 0;
    while (Integer.bitCount(set) < size) {
      set |= 1 << random.nextInt(Lines.count(n, parity));
    }
    return set;
  }
}
