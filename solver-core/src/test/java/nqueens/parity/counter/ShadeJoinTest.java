package nqueens.parity.counter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import nqueens.parity.lines.LargeAnchor;
import nqueens.parity.lines.Lines;
import nqueens.parity.placement.Shade;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The partners of single anchors, on the largest boards, against plain backtracking. */
class ShadeJoinTest {
  private static final int CELLS = 1 << 12;
  private static final List<KernelChoice> KERNELS =
      List.of(KernelChoice.scalar(0), KernelChoice.fastest(0));

  private final Random random = new Random(1);

  @ParameterizedTest
  @CsvSource({"29, 1, 1", "29, 0, 1", "30, 0, 0", "31, 1, 1", "31, 0, 1", "32, 0, 0"})
  void sumsTheCellOfEveryPartnerByAnchor(int n, int rowParity, int columnParity) {
    LargeAnchor anchor = new LargeAnchor(new Lines(rowParity, 0b1111), columnParity, false);
    long taken = diagonals(n, 9);
    int[] rowOffsets = random.ints(1 << 16, 0, CELLS / 2).toArray();
    int[] columnOffsets = random.ints(1 << 16, 0, CELLS / 2).toArray();
    long expected =
        new Naive(
                n,
                anchor,
                (rows, columns) ->
                    rowOffsets[ShadeJoin.lines(n, (int) rows)]
                        + columnOffsets[ShadeJoin.lines(n, (int) columns)])
            .sum(taken);
    assertThat(expected).isPositive();
    LineCells cells = new LineCells(rowOffsets, columnOffsets);
    cells.values = new short[CELLS];
    IntStream.range(0, CELLS).forEach(cell -> cells.values[cell] = (short) cell);
    for (boolean twin : List.of(false, true)) {
      ShadePair shades = new ShadePair(n, anchor, twin, ShadeJoin.lines(n), null);
      assertThat(shades.list(taken)).isTrue();
      for (KernelChoice kernel : KERNELS) {
        assertThat(new ShadeJoin(n, kernel).sum(shades.first, shades.second, shades.queens, cells))
            .isEqualTo(expected);
      }
    }
  }

  /** A probe has up to six queens only beside a partner of twelve. */
  @ParameterizedTest
  @CsvSource({
    "29, 1, 1, 4, 9",
    "29, 0, 1, 8, 11",
    "30, 0, 0, 9, 10",
    "31, 1, 1, 10, 11",
    "31, 0, 1, 3, 9",
    "32, 0, 0, 12, 10"
  })
  void sumsTheCellOfEveryPartnerByRegion(
      int n, int rowParity, int columnParity, int queens, int struckOut) {
    LargeAnchor anchor =
        new LargeAnchor(new Lines(rowParity, (1 << queens) - 1), columnParity, false);
    Regions regions = Regions.of(n, anchor, Tuning.FASTEST);
    char[] cells = new char[regions.size()];
    IntStream.range(0, cells.length).forEach(cell -> cells[cell] = (char) (cell * 40_503));
    Naive naive =
        new Naive(
            n,
            anchor,
            (rows, columns) ->
                (1L + regions.pattern((int) rows, (int) columns))
                    * cells[regions.index((int) rows, (int) columns)]);
    long[] anchors = {diagonals(n, struckOut), diagonals(n, struckOut), diagonals(n, struckOut)};
    long expected = naive.sum(anchors[0]) + naive.sum(anchors[1]) + naive.sum(anchors[2]);
    assertThat(expected).isPositive();
    boolean[] live = regions.patternsWithin(anchor.partnerColumns(n));
    for (boolean twin : List.of(false, true)) {
      ShadePair shades = new ShadePair(n, anchor, twin, regions::lines, regions::index);
      for (KernelChoice kernel : KERNELS) {
        RegionJoin join = new RegionJoin(shades, regions, live, kernel.regions());
        for (long taken : anchors) {
          join.add(taken);
        }
        assertThat(
                IntStream.range(0, regions.count())
                    .mapToLong(region -> (1L + region) * join.sum(region, cells))
                    .sum())
            .isEqualTo(expected);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 17, 25, 29, 30, 31, 32})
  void everyCellHasAPlaceOfItsOwn(int n) {
    for (int queens = 1; queens <= Math.min(12, n / 2); queens++) {
      for (boolean ranked : List.of(false, n % 2 == 1)) {
        LargeAnchor anchor = new LargeAnchor(new Lines(0, (1 << queens) - 1), n % 2, ranked);
        Regions regions = Regions.of(n, anchor, Tuning.FASTEST);
        assertThat((long) regions.size()).isLessThanOrEqualTo(Shade.INDEX_MASK);
        int[] rows = places(regions, Lines.subsets(regions.rows(), queens), 1, 0);
        int[] columns = places(regions, Lines.subsets(regions.columns(), queens), 0, 1);
        assertThat(IntStream.of(rows).distinct().count()).isEqualTo(rows.length);
        assertThat(IntStream.of(columns).distinct().count()).isEqualTo(columns.length);
        assertThat(regions.index((1 << regions.rows()) - 1, (1 << regions.columns()) - 1))
            .isEqualTo(regions.size() - 1);
      }
    }
  }

  private static int[] places(Regions regions, IntStream sets, int asRows, int asColumns) {
    return sets.map(
            set ->
                regions.pattern(set * asRows, set * asColumns) << Shade.INDEX_BITS
                    | regions.index(set * asRows, set * asColumns))
        .toArray();
  }

  /** Picks so many of the longer sums, and of the longer differences. */
  private long diagonals(int n, int count) {
    long taken = 0;
    for (int half : new int[] {0, Integer.SIZE}) {
      for (int diagonal : random.ints(4, n - 4).distinct().limit(count).toArray()) {
        taken |= 1L << (half + diagonal);
      }
    }
    return taken;
  }

  private record Naive(int n, LargeAnchor anchor, LongBinaryOperator cell) {
    long sum(long taken) {
      return sum(taken, 1 - anchor.rows().parity(), 0, 0);
    }

    private long sum(long taken, int firstRow, int rows, int columns) {
      int left = anchor.partnerQueens(n) - Integer.bitCount(rows);
      if (left == 0) {
        return cell.applyAsLong(rows, columns);
      }
      long sum = 0;
      for (int row = firstRow; row + 2 * (left - 1) < n; row += 2) {
        for (int column = 1 - anchor.columnParity(); column < n; column += 2) {
          long own = 1L << (row + column) / 2 | 1L << Integer.SIZE + (row - column + n - 1) / 2;
          if ((taken & own) == 0 && (columns >>> column / 2 & 1) == 0) {
            sum += sum(taken | own, row + 2, rows | 1 << row / 2, columns | 1 << column / 2);
          }
        }
      }
      return sum;
    }
  }
}
