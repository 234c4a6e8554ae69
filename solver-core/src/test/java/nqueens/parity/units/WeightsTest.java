package nqueens.parity.units;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import nqueens.parity.ParityPlan;
import nqueens.parity.PlainPlans;
import nqueens.parity.lines.LargeAnchor;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.LopsidedTerm;
import nqueens.parity.lines.MomentBound;
import nqueens.parity.lines.Ring;
import nqueens.parity.lines.RowGrid;
import org.apache.commons.numbers.combinatorics.BinomialCoefficient;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * For each number of black queens, the weights add up to every choice of rows and columns. This
 * checks the symmetry of boards that are too large to count in a test.
 */
class WeightsTest {
  private static final int MAX_CELL_WEIGHT = 4;

  static IntStream sizes() {
    return IntStream.rangeClosed(1, 32);
  }

  /** Version 2 is checked on the same rings of the larger even boards. */
  static IntStream sizesOfVersion1() {
    return IntStream.rangeClosed(1, 28);
  }

  @ParameterizedTest
  @MethodSource("sizesOfVersion1")
  void inVersion1(int n) {
    assertThat(weights(n, PlainPlans.of(1, n))).isEqualTo(choices(n));
  }

  @ParameterizedTest
  @MethodSource("sizes")
  void inVersion2(int n) {
    assertThat(weights(n, PlainPlans.of(2, n))).isEqualTo(choices(n));
  }

  @ParameterizedTest
  @MethodSource("sizes")
  void inVersion3(int n) {
    assertThat(weights(n, PlainPlans.of(3, n))).isEqualTo(choices(n));
  }

  @ParameterizedTest
  @MethodSource("sizes")
  void inTheSecondPlan(int n) {
    assertThat(weights(n, PlainPlans.second(n))).isEqualTo(choices(n));
  }

  /** The sums above take a lopsided family's terms one by one, and not by unit. */
  @ParameterizedTest
  @ValueSource(ints = {1, 63, 64, 65, 128, 8008})
  void theUnitsOfALopsidedFamilyHaveEachTermOnce(int terms) {
    IntFunction<LopsidedTerm> term = index -> new LopsidedTerm(new Lines(0, index), 1);
    LopsidedFamily family =
        new LopsidedFamily(new LargeAnchor(new Lines(0, 1), 0, false), terms, 64, term);
    assertThat(family.runs()).hasSize(family.units()).noneMatch(List::isEmpty);
    assertThat(family.runs().stream().flatMap(List::stream).toList())
        .isEqualTo(IntStream.range(0, terms).mapToObj(term).toList());
  }

  private static Map<Integer, Long> choices(int n) {
    Map<Integer, Long> choices = new TreeMap<>();
    for (int queens = n % 2; queens <= (n + 1) / 2; queens++) {
      int black = 2 * queens - n % 2;
      if (MomentBound.allowsColour(n, black)) {
        long sets =
            BinomialCoefficient.value((n + 1) / 2, queens)
                * BinomialCoefficient.value(n / 2, queens - n % 2);
        choices.merge(n % 2 == 0 ? Math.max(black, n - black) : black, sets * sets, Long::sum);
      }
    }
    return choices;
  }

  private static Map<Integer, Long> weights(int n, ParityPlan plan) {
    return plan.families().stream()
        .collect(
            groupingBy(family -> family.blackQueens(n), summingLong(family -> weight(n, family))));
  }

  private static long weight(int n, Family family) {
    if (family instanceof LopsidedFamily lopsided) {
      long anchors = 0;
      for (int index = 0; index < lopsided.terms(); index++) {
        anchors += lopsided.term().apply(index).weight();
      }
      return anchors * partners(n, lopsided.anchor());
    }
    BalancedFamily balanced = (BalancedFamily) family;
    List<List<Ring>> units = balanced.runs();
    assertThat(units.size()).isEqualTo(family.units());
    long columnSets = 0;
    for (List<Ring> rings : units) {
      for (Ring ring : rings) {
        columnSets += (long) ring.length() * ring.weight();
      }
    }
    return columnSets * rowSets(balanced.grid().get());
  }

  private static long partners(int n, LargeAnchor anchor) {
    if (!anchor.ranked()) {
      return anchor.cells(n);
    }
    long columnSets =
        Arrays.stream(anchor.partnerColumns(n)).map(set -> anchor.weight(set, n)).sum();
    return columnSets * BinomialCoefficient.value(n / 2, anchor.partnerQueens(n));
  }

  /** Even sets with the same first weight have the same weights throughout. */
  private static long rowSets(RowGrid grid) {
    long[] byFirstWeight = new long[MAX_CELL_WEIGHT + 1];
    Arrays.fill(byFirstWeight, -1);
    long sum = 0;
    for (int even = 0; even < grid.sets(0).length; even++) {
      int first = grid.weight(even, 0);
      if (byFirstWeight[first] < 0) {
        byFirstWeight[first] = 0;
        for (int odd = 0; odd < grid.sets(1).length; odd++) {
          byFirstWeight[first] += grid.weight(even, odd);
        }
      }
      sum += byFirstWeight[first];
    }
    return sum;
  }
}
