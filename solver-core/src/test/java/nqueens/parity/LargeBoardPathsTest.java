package nqueens.parity;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import nqueens.Published;
import nqueens.board.Board;
import nqueens.parity.counter.Tuning;
import nqueens.parity.lines.RowGrid;
import nqueens.parity.units.Family;
import nqueens.parity.units.LopsidedTerm;
import nqueens.parity.units.Rules;
import nqueens.parity.units.SecondPlan;
import nqueens.parity.units.Split;
import nqueens.parity.units.Term;
import nqueens.parity.units.UnitNumbering;
import nqueens.parity.units.Version1;
import nqueens.parity.units.Version2;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Forces on small boards each path that only a large one takes. */
class LargeBoardPathsTest {
  /** Comparing up to 21 takes some minutes: {@code -Dqueens.subtotals=21}. */
  private static final int MAX_COMPARED_SIZE = Integer.getInteger("queens.subtotals", 19);

  @ParameterizedTest
  @CsvSource({"VECTOR, 17", "SCALAR, 16", "AUDITOR, 14"})
  void lopsidedUnitsForEveryLargeColour(CountedBy countedBy, int largest) {
    for (int n = 4; n <= largest; n++) {
      ParityPlan plan = CountedBy.plain(n, new Rules(n / 2 + 1, 1, 1, 7));
      assertTotal(n, countedBy.total(plan, n < 14 ? 0 : CountedBy.MEMORY));
      UnitNumbering second = SecondPlan.numbering(n, new Rules(n / 2 + 1, 1, 1, 7));
      assertTotal(n, countedBy.total(CountedBy.plan(n, second), CountedBy.MEMORY));
    }
  }

  /** The memory decides how many rings go side by side, and how many pieces a list has. */
  @ParameterizedTest
  @CsvSource({"VECTOR, 268435456", "VECTOR, 200000", "SCALAR, 0", "AUDITOR, 268435456"})
  void bundlesOfRings(CountedBy countedBy, long memory) {
    for (int n = 9; n <= 14; n++) {
      assertTotal(n, countedBy.total(CountedBy.plain(n, new Rules(n, 100_000, 8, 1)), memory));
    }
  }

  /** Three empty tables put a class of five queens into the fourth, the fifth and the sixth. */
  @ParameterizedTest
  @CsvSource({
    "VECTOR, 16, 0, 8",
    "VECTOR, 18, 1, 32",
    "VECTOR, 16, 2, 1000",
    "VECTOR, 16, 3, 16",
    "SCALAR, 15, 0, 4",
    "SCALAR, 15, 1, 1000",
    "SCALAR, 15, 3, 16"
  })
  void moreTablesAndNestedTileGroups(CountedBy countedBy, int n, int emptyTables, int lanes) {
    ParityPlan plan = CountedBy.plain(n, new Rules(n / 2 + 4, 1, 1, 64));
    assertTotal(n, countedBy.total(plan, new Tuning(emptyTables, lanes, 0)));
  }

  @ParameterizedTest
  @CsvSource({"VECTOR, 16", "SCALAR, 14", "AUDITOR, 12"})
  void ringsCutIntoChunks(CountedBy countedBy, int n) {
    UnitNumbering cut = new UnitNumbering(new CutRings(Version1.numbering(Board.plain(n))), 1);
    assertTotal(n, countedBy.total(CountedBy.plan(n, cut), CountedBy.MEMORY));
  }

  private record CutRings(UnitNumbering rings) implements Split {
    @Override
    public List<Family> families() {
      return rings.families().stream()
          .map(f -> new Family(f.anchor(), units(f).size(), f.terms(), f.evenSets(), f.oddSets()))
          .toList();
    }

    @Override
    public RowGrid rows(Family family) {
      return rings.rows(family);
    }

    @Override
    public List<List<Term>> units(Family family) {
      List<List<Term>> chunks = new ArrayList<>();
      for (List<Term> ring : rings.units(family)) {
        for (int from = 0; from < ring.size(); from += 7) {
          chunks.add(ring.subList(from, Math.min(ring.size(), from + 7)));
        }
      }
      return chunks;
    }
  }

  static IntStream comparedSizes() {
    return IntStream.rangeClosed(1, MAX_COMPARED_SIZE);
  }

  @ParameterizedTest
  @MethodSource("comparedSizes")
  void allPlansHaveTheSameSubtotalsByBlackQueens(int n) {
    Map<Integer, Long> expected = subtotals(n, Version1.numbering(Board.plain(n)));
    assertTotal(n, expected.values().stream().mapToLong(Long::longValue).sum());
    assertThat(subtotals(n, Version2.numbering(Board.plain(n)))).isEqualTo(expected);
    assertThat(subtotals(n, SecondPlan.numbering(n, Rules.of(n)))).isEqualTo(expected);
    if (n <= 18) {
      assertThat(subtotals(n, SecondPlan.numbering(n, new Rules(n / 2 + 2, 100_000, 8, 64))))
          .isEqualTo(expected);
      assertThat(subtotals(n, Version2.numbering(n, new Rules(n / 2 + 2, 1, 1, 64))))
          .isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 15, 16, 19, 20, 21, 22})
  void theSecondPlanSharesNoUnitWithTheFirst(int n) {
    Set<Object> shared = meanings(Version2.numbering(Board.plain(n)));
    shared.retainAll(meanings(SecondPlan.numbering(n, Rules.of(n))));
    assertThat(shared).isEmpty();
  }

  private static Set<Object> meanings(UnitNumbering numbering) {
    Set<Object> meanings = new HashSet<>();
    long unit = 0;
    for (Family family : numbering.families()) {
      RowGrid grid = numbering.rows(family);
      Set<Integer> rows =
          IntStream.range(0, grid.sets(0).length)
              .filter(grid::counts)
              .mapToObj(even -> grid.sets(0)[even])
              .collect(toSet());
      numbering.units(family).forEach(terms -> meanings.add(List.of(rows, Set.copyOf(terms))));
      unit += family.units();
    }
    for (; unit < numbering.size(); unit++) {
      Set<LopsidedTerm> terms = Set.copyOf(numbering.lopsidedTerms(unit));
      meanings.add(List.of(numbering.lopsidedFamilyOf(unit).rows(), terms));
    }
    return meanings;
  }

  private static Map<Integer, Long> subtotals(int n, UnitNumbering numbering) {
    UnitCounter counter = CountedBy.VECTOR.counter(CountedBy.plan(n, numbering), CountedBy.MEMORY);
    Map<Integer, Long> subtotals = new TreeMap<>();
    for (long unit = 0; unit < numbering.size(); unit++) {
      long value = counter.count(unit, Cancellation.NEVER);
      subtotals.merge(numbering.blackQueens(unit, n), value, Long::sum);
    }
    return subtotals;
  }

  /** Here the small colour's cells are large enough to run over the vector kernel's counters. */
  @ParameterizedTest
  @CsvSource({"23, 15", "24, 16", "25, 16", "26, 18", "27, 19", "28, 20"})
  void aLopsidedTermOfALargeBoardHasTheAuditorsValue(int n, int large) {
    UnitNumbering numbering = Version2.numbering(n, new Rules(large, 1, 1, 1));
    long first = numbering.families().stream().mapToLong(Family::units).sum();
    long end = first;
    while (end < numbering.size()
        && numbering.blackQueens(end, n) == numbering.blackQueens(first, n)) {
      end += numbering.lopsidedFamilyOf(end).units();
    }
    long unit = first + (end - first) * 17 / 20;
    ParityPlan plan = CountedBy.plan(n, numbering);
    long expected =
        CountedBy.AUDITOR.counter(plan, CountedBy.MEMORY).count(unit, Cancellation.NEVER);
    assertThat(expected).isPositive();
    for (CountedBy countedBy : List.of(CountedBy.VECTOR, CountedBy.SCALAR)) {
      assertThat(countedBy.counter(plan, CountedBy.MEMORY).count(unit, Cancellation.NEVER))
          .isEqualTo(expected);
    }
  }

  private static void assertTotal(int n, long total) {
    assertThat(total).as("N = " + n).isEqualTo(Published.all(n));
  }
}
