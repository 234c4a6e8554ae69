package nqueens.parity.counter;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import nqueens.Published;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.parity.CountedBy;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.Ring;
import nqueens.parity.lines.RowGrid;
import nqueens.parity.lines.Term;
import nqueens.parity.placement.ClassLister;
import nqueens.parity.placement.PartnerCodes;
import nqueens.parity.placement.PlacementList;
import nqueens.parity.units.BalancedFamily;
import nqueens.parity.units.PlanVersion;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import org.junit.jupiter.api.Test;

/**
 * Computes the tables of {@code docs/parity.md} with the engine's classes, and finds them there.
 */
class WorkedExampleTest {
  private static final int N = 8;
  private static final int UNIT = 1;
  private static final Board BOARD = Board.plain(N);
  private static final List<BalancedFamily> FAMILIES =
      PlanVersion.ONE.families(BOARD).stream().map(BalancedFamily.class::cast).toList();
  private static final List<List<Ring>> UNITS =
      FAMILIES.stream().flatMap(family -> family.runs().stream()).toList();
  private static final RowGrid GRID = FAMILIES.get(0).grid().get();
  private static final Columns COLUMNS = terms(UNIT).get(0).columns();
  private static final int SETS = GRID.sets(0).length;

  private final String page;

  WorkedExampleTest() throws IOException {
    Path path = Path.of(System.getProperty("queens.root"), "docs", "parity.md");
    page = String.join("\n", Files.readAllLines(path));
  }

  @Test
  void theClassLists() {
    assertThat(page)
        .contains("anchor columns " + name(COLUMNS.anchor()))
        .contains("partner columns " + name(COLUMNS.partner()))
        .contains(
            table(SETS, set -> row(rows(0, set), listed(0, set), rows(1, set), listed(1, set))));
  }

  @Test
  void thePairsOfOneCell() {
    List<String> rows = new ArrayList<>();
    int disjoint = 0;
    for (List<Square> anchor : placements(0, 0)) {
      for (List<Square> partner : placements(1, 1)) {
        String shared = sharedDiagonal(anchor, partner);
        rows.add(row(name(anchor), name(partner), shared));
        disjoint += shared.equals("none") ? 1 : 0;
      }
    }
    assertThat(matrix(COLUMNS, 0)[1]).isEqualTo((short) disjoint);
    assertThat(page).contains(String.join("\n", rows), "So this cell is " + disjoint + ".");
  }

  @Test
  void theMatricesOfOneTerm() {
    short[] black = matrix(COLUMNS, 0);
    short[] white = matrix(COLUMNS.complement(N), 1);
    IntFunction<String> line =
        even ->
            String.join(
                "      ",
                rows(0, even),
                join(SETS, " ", odd -> "" + black[even * SETS + odd]),
                join(SETS, " ", odd -> "" + white[even * SETS + odd]),
                join(SETS, " ", odd -> "" + GRID.weight(even, odd)));
    String products =
        IntStream.range(0, GRID.cells())
            .filter(cell -> black[cell] * white[cell] > 0)
            .mapToObj(c -> black[c] + "×" + white[c] + "×" + GRID.weight(c / SETS, c % SETS))
            .collect(joining(" + "));
    assertThat(page).contains(table(SETS, line), products + " = " + dot(black, white));
  }

  @Test
  void theTermsOfOneUnit() {
    List<Term> terms = terms(UNIT);
    IntFunction<String> line =
        index -> {
          Columns columns = terms.get(index).columns();
          return row(
              name(columns.anchor()),
              name(columns.partner()),
              columns.anchor().parity() == 0 ? "black" : "white",
              recounted(terms, index),
              dot(matrix(columns, 0), matrix(columns.complement(N), 1)));
        };
    assertThat(page).contains(table(terms.size(), line));
  }

  @Test
  void theUnitsAndTheirTotal() {
    UnitCounter counter = CountedBy.SCALAR.counter(CountedBy.plan(BOARD), CountedBy.MEMORY);
    int units = UNITS.size();
    long[] values = new long[units];
    Arrays.setAll(values, unit -> counter.count(unit, Cancellation.NEVER));
    IntFunction<String> line =
        unit -> {
          Term first = terms(unit).get(0);
          return row(
              unit,
              name(first.columns().anchor()),
              name(first.columns().partner()),
              terms(unit).size(),
              first.weight(),
              values[unit]);
        };
    List<Term> all = IntStream.range(0, units).boxed().flatMap(u -> terms(u).stream()).toList();
    assertThat(Arrays.stream(values).sum()).isEqualTo(Published.all(N));
    assertThat(page)
        .contains(table(units, line))
        .contains("Q(8) = " + join(units, " + ", unit -> "" + values[unit]) + " = 92")
        .contains(all.size() + " terms stand for " + all.stream().mapToInt(Term::weight).sum());
  }

  @Test
  void theMemoryOfATask() {
    int[] sizes = {22, 24, 26, 27, 28, 29, 30, 31, 32};
    IntFunction<String> mebibytes =
        index -> {
          double bytes = (double) CountedBy.plain(sizes[index]).minimumMemory();
          return String.format(Locale.ROOT, "%,.0f", Math.ceil(bytes / (1 << 20)));
        };
    assertThat(page)
        .contains(row("N", join(sizes.length, " | ", index -> "" + sizes[index])))
        .contains(row("MiB", join(sizes.length, " | ", mebibytes)));
  }

  @Test
  void whereLopsidedUnitsTakeOver() {
    IntUnaryOperator from = size -> PlanVersion.THREE.rules(size).lopsidedFrom();
    int[] sizes = IntStream.rangeClosed(1, 32).filter(n -> from.applyAsInt(n) <= n).toArray();
    assertThat(page)
        .contains(row("N", join(sizes.length, " | ", at -> "" + sizes[at])))
        .contains(
            row("lopsided from", join(sizes.length, " | ", at -> "" + from.applyAsInt(sizes[at]))));
  }

  private static List<Term> terms(int unit) {
    return Ring.terms(UNITS.get(unit), N);
  }

  private static short[] matrix(Columns columns, int anchorRowParity) {
    return CellTest.matrix(BOARD, GRID, anchorRowParity, columns, KernelChoice.scalar(0));
  }

  /** Names the colour that had the last column in the term before. The other keeps its matrix. */
  private static String recounted(List<Term> terms, int index) {
    if (index == 0) {
      return "both";
    }
    Columns before = terms.get(index - 1).columns();
    Columns now = terms.get(index).columns();
    if (before.onBoard() >>> (N - 1) == 1) {
      assertThat(matrix(now.complement(N), 1)).isEqualTo(matrix(before.complement(N), 1));
      return "first";
    }
    assertThat(matrix(now, 0)).isEqualTo(matrix(before, 0));
    return "second";
  }

  /** Lists the black class on one of the grid's even or odd row sets. Each has two queens. */
  private static List<List<Square>> placements(int parity, int set) {
    Lines columns = parity == 0 ? COLUMNS.anchor() : COLUMNS.partner();
    PlacementList list = new PlacementList();
    new ClassLister(BOARD).list(new Lines(parity, GRID.sets(parity)[set]), columns, list);
    int[] both = bits(columns).stream().toArray();
    return Arrays.stream(list.codes, 0, list.size)
        .mapToInt(code -> PartnerCodes.entry(code, 0) - 1)
        .mapToObj(
            entry ->
                List.of(
                    new Square(entry % (N / 2) * 2 + parity, both[0]),
                    new Square(entry / (N / 2) * 2 + parity, both[1])))
        .toList();
  }

  private static String listed(int parity, int set) {
    List<List<Square>> all = placements(parity, set);
    return all.isEmpty() ? "none" : join(all.size(), " or ", index -> name(all.get(index)));
  }

  private static String sharedDiagonal(List<Square> anchor, List<Square> partner) {
    for (Square one : anchor) {
      for (Square other : partner) {
        if (Math.abs(one.row() - other.row()) == Math.abs(one.column() - other.column())) {
          return "through " + name(List.of(one)) + " and " + name(List.of(other));
        }
      }
    }
    return "none";
  }

  private static String rows(int parity, int set) {
    return name(new Lines(parity, GRID.sets(parity)[set]));
  }

  private static String name(Lines lines) {
    return bits(lines).toString();
  }

  private static String name(List<Square> queens) {
    return queens.stream().map(q -> "(" + q.row() + "," + q.column() + ")").collect(joining(" "));
  }

  private static BitSet bits(Lines lines) {
    return BitSet.valueOf(new long[] {lines.onBoard()});
  }

  private static String row(Object... cells) {
    return Arrays.stream(cells).map(String::valueOf).collect(joining(" | ", "| ", " |"));
  }

  private static String table(int rows, IntFunction<String> row) {
    return join(rows, "\n", row);
  }

  private static String join(int count, String separator, IntFunction<String> part) {
    return IntStream.range(0, count).mapToObj(part).collect(joining(separator));
  }

  private static long dot(short[] black, short[] white) {
    return Matrix.dot(
        GRID, SelfCheckTest.matrixOf(GRID, black), SelfCheckTest.matrixOf(GRID, white));
  }
}
