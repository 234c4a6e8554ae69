package nqueens.parity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.Published;
import nqueens.parity.counter.Tuning;
import nqueens.parity.lines.LopsidedTerm;
import nqueens.parity.lines.Ring;
import nqueens.parity.lines.RowGrid;
import nqueens.parity.lines.Term;
import nqueens.parity.units.BalancedFamily;
import nqueens.parity.units.Family;
import nqueens.parity.units.LopsidedFamily;
import nqueens.parity.units.PlanVersion;
import nqueens.parity.units.Rules;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Forces on small boards each path that only a large one takes. */
class LargeBoardPathsTest {
  /** Comparing up to 21 takes some minutes: {@code -Dqueens.subtotals=21}. */
  private static final int MAX_COMPARED_SIZE = Integer.getInteger("queens.subtotals", 16);

  @ParameterizedTest
  @CsvSource({"VECTOR, 16", "SCALAR, 14", "AUDITOR, 14"})
  void lopsidedUnitsForEveryLargeColour(CountedBy countedBy, int largest) {
    for (int n = 4; n <= largest; n++) {
      ParityPlan plan = CountedBy.plain(n, CountedBy.rules(n / 2 + 1, 1, 1, 7));
      assertTotal(n, countedBy.total(plan, n < 14 ? 0 : CountedBy.MEMORY));
      ParityPlan second = CountedBy.second(n, CountedBy.rules(n / 2 + 1, 1, 1, 7));
      assertTotal(n, countedBy.total(second, CountedBy.MEMORY));
    }
  }

  /** With no memory, each anchor is a batch of its own. */
  @ParameterizedTest
  @CsvSource({"VECTOR, 16, 268435456", "VECTOR, 13, 0", "SCALAR, 14, 268435456"})
  void lopsidedUnitsByRegion(CountedBy countedBy, int largest, long memory) {
    for (int n = 4; n <= largest; n++) {
      Rules rules = CountedBy.rules(n / 2 + 1, 1, 1, 7);
      for (ParityPlan plan : List.of(CountedBy.plain(n, rules), CountedBy.second(n, rules))) {
        assertTotal(n, CountedBy.total(plan, countedBy.counter(plan, CountedBy.BY_REGION, memory)));
      }
    }
  }

  /** The memory decides how many rings go side by side, and how many pieces a list has. */
  @ParameterizedTest
  @CsvSource({"VECTOR, 268435456", "VECTOR, 200000", "SCALAR, 0", "AUDITOR, 268435456"})
  void bundlesOfRings(CountedBy countedBy, long memory) {
    for (int n = 9; n <= (memory == 0 ? 12 : 14); n++) {
      assertTotal(
          n, countedBy.total(CountedBy.plain(n, CountedBy.rules(n, 100_000, 8, 1)), memory));
    }
  }

  /**
   * Three empty tables put a class of five queens into the fourth, the fifth and the sixth. On an
   * odd board, black has tiles of four layers for four tables.
   */
  @ParameterizedTest
  @CsvSource({
    "VECTOR, 14, 0, 4",
    "VECTOR, 15, 1, 32",
    "VECTOR, 13, 2, 32",
    "VECTOR, 16, 2, 1000",
    "VECTOR, 14, 3, 8",
    "SCALAR, 14, 0, 4",
    "SCALAR, 14, 1, 1000",
    "SCALAR, 14, 3, 8"
  })
  void moreTablesAndNestedTileGroups(CountedBy countedBy, int n, int emptyTables, int lanes) {
    ParityPlan plan = CountedBy.plain(n, CountedBy.rules(n / 2 + 4, 1, 1, 64));
    assertTotal(n, countedBy.total(plan, CountedBy.tuning(emptyTables, lanes, 0)));
  }

  @ParameterizedTest
  @CsvSource({"VECTOR, 14", "SCALAR, 14", "AUDITOR, 12"})
  void ringsCutIntoChunks(CountedBy countedBy, int n) {
    List<Family> cut = new ArrayList<>();
    for (Family each : PlainPlans.of(1, n).families()) {
      BalancedFamily family = (BalancedFamily) each;
      List<Ring> chunks =
          family.runs().stream().flatMap(unit -> unit.get(0).cut(7, n).stream()).toList();
      cut.add(BalancedFamily.listed(family.anchor(), family.grid().get(), chunks));
    }
    assertTotal(n, countedBy.total(CountedBy.plan(n, cut), CountedBy.MEMORY));
  }

  static IntStream comparedSizes() {
    return IntStream.rangeClosed(1, MAX_COMPARED_SIZE);
  }

  @ParameterizedTest
  @MethodSource("comparedSizes")
  void allPlansHaveTheSameSubtotalsByBlackQueens(int n) {
    Map<Integer, Long> expected = subtotals(PlainPlans.of(1, n));
    assertTotal(n, expected.values().stream().mapToLong(Long::longValue).sum());
    assertThat(subtotals(PlainPlans.of(2, n))).isEqualTo(expected);
    assertThat(subtotals(PlainPlans.of(3, n))).isEqualTo(expected);
    assertThat(subtotals(PlainPlans.second(n))).isEqualTo(expected);
    if (n <= 18) {
      assertThat(subtotals(CountedBy.second(n, CountedBy.rules(n / 2 + 2, 100_000, 8, 64))))
          .isEqualTo(expected);
      assertThat(subtotals(CountedBy.plain(n, CountedBy.rules(n / 2 + 2, 1, 1, 64))))
          .isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 15, 16, 19, 20, 21, 22})
  void theSecondPlanSharesNoUnitWithTheFirst(int n) {
    Set<Object> shared = meanings(PlainPlans.of(2, n));
    shared.addAll(meanings(PlainPlans.of(3, n)));
    shared.retainAll(meanings(PlainPlans.second(n)));
    assertThat(shared).isEmpty();
  }

  /** Names each unit by its rows, and by the sorted columns and weights of its terms. */
  private static Set<Object> meanings(ParityPlan plan) {
    int n = plan.id().board().size();
    Set<Object> meanings = new HashSet<>();
    for (Family each : plan.families()) {
      if (each instanceof BalancedFamily family) {
        RowGrid grid = family.grid().get();
        BitSet rows = new BitSet();
        IntStream.range(0, grid.sets(0).length)
            .filter(grid::counts)
            .forEach(even -> rows.set(grid.sets(0)[even]));
        for (List<Ring> rings : family.runs()) {
          Stream<Term> terms = Ring.terms(rings, n).stream();
          meanings.add(
              List.of(
                  rows,
                  terms
                      .map(
                          t ->
                              2 * key(t.columns().onBoard(), t.weight())
                                  + t.columns().anchor().parity())
                      .sorted()
                      .toList()));
        }
      } else if (each instanceof LopsidedFamily family) {
        for (List<LopsidedTerm> terms : family.runs()) {
          meanings.add(
              List.of(
                  family.anchor().rows(),
                  terms.stream()
                      .map(t -> key(t.columns().onBoard(), t.weight()))
                      .sorted()
                      .toList()));
        }
      }
    }
    return meanings;
  }

  private static long key(int columns, int weight) {
    return (long) weight << Integer.SIZE | columns;
  }

  private static Map<Integer, Long> subtotals(ParityPlan plan) {
    UnitCounter counter = CountedBy.VECTOR.counter(plan, CountedBy.MEMORY);
    Map<Integer, Long> subtotals = new TreeMap<>();
    for (int unit = 0; unit < plan.size(); unit++) {
      subtotals.merge(plan.blackQueens(unit), counter.count(unit, Cancellation.NEVER), Long::sum);
    }
    return subtotals;
  }

  /**
   * Here the small colour's cells are large enough to run over the vector kernel's counters. The
   * term lies so many percent into its colour's, where the late ones have the most anchors.
   */
  @ParameterizedTest
  @CsvSource({"23, 15, 85", "24, 16, 85", "25, 16, 20", "26, 18, 85", "27, 19, 10", "28, 20, 30"})
  void aLopsidedTermOfALargeBoardHasTheAuditorsValue(int n, int large, int percent) {
    ParityPlan plan =
        CountedBy.plan(
            n,
            PlanVersion.THREE.families(n, CountedBy.rules(large, 1, 1, 1)).stream()
                .filter(family -> family instanceof LopsidedFamily)
                .filter(
                    family -> Math.max(family.blackQueens(n), n - family.blackQueens(n)) == large)
                .toList());
    long unit = plan.size() * percent / 100;
    long expected =
        CountedBy.AUDITOR.counter(plan, CountedBy.MEMORY).count(unit, Cancellation.NEVER);
    assertThat(expected).isPositive();
    for (CountedBy countedBy : List.of(CountedBy.VECTOR, CountedBy.SCALAR)) {
      assertThat(countedBy.counter(plan, CountedBy.MEMORY).count(unit, Cancellation.NEVER))
          .isEqualTo(expected);
      Tuning byRegion = new Tuning(0, Integer.MAX_VALUE, 20, 0, 100_000);
      assertThat(
              countedBy.counter(plan, byRegion, CountedBy.MEMORY).count(unit, Cancellation.NEVER))
          .isEqualTo(expected);
    }
  }

  private static void assertTotal(int n, long total) {
    assertThat(total).as("N = " + n).isEqualTo(Published.all(n));
  }
}
