package nqueens.parity.units;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;
import static org.apache.commons.math3.util.CombinatoricsUtils.binomialCoefficient;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import nqueens.board.Board;
import nqueens.parity.lines.MomentBound;
import nqueens.parity.lines.RowGrid;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * For each number of black queens, the weights add up to every choice of rows and columns. This
 * checks the symmetry of boards that are too large to count in a test.
 */
class WeightsTest {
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
    assertThat(weights(n, Version1.numbering(Board.plain(n)))).isEqualTo(choices(n));
  }

  @ParameterizedTest
  @MethodSource("sizes")
  void inVersion2(int n) {
    assertThat(weights(n, Version2.numbering(Board.plain(n)))).isEqualTo(choices(n));
  }

  @ParameterizedTest
  @MethodSource("sizes")
  void inTheSecondPlan(int n) {
    assertThat(weights(n, SecondPlan.numbering(n, Rules.of(n)))).isEqualTo(choices(n));
  }

  private static Map<Integer, Long> choices(int n) {
    Map<Integer, Long> choices = new TreeMap<>();
    for (int queens = n % 2; queens <= (n + 1) / 2; queens++) {
      int black = 2 * queens - n % 2;
      if (MomentBound.allowsColour(n, black)) {
        long sets =
            binomialCoefficient((n + 1) / 2, queens) * binomialCoefficient(n / 2, queens - n % 2);
        choices.merge(n % 2 == 0 ? Math.max(black, n - black) : black, sets * sets, Long::sum);
      }
    }
    return choices;
  }

  private static Map<Integer, Long> weights(int n, UnitNumbering numbering) {
    return LongStream.range(0, numbering.size())
        .parallel()
        .filter(unit -> numbering.isLopsided(unit) || numbering.placeInFamily(unit) == 0)
        .boxed()
        .collect(
            groupingBy(
                unit -> numbering.blackQueens(unit, n),
                summingLong(unit -> weight(n, numbering, unit))));
  }

  /** Returns the weight of a lopsided unit, or of the whole family of a balanced one. */
  private static long weight(int n, UnitNumbering numbering, long unit) {
    if (numbering.isLopsided(unit)) {
      long anchors = numbering.lopsidedTerms(unit).stream().mapToLong(LopsidedTerm::weight).sum();
      return anchors * numbering.lopsidedFamilyOf(unit).cells(n);
    }
    Family family = numbering.familyOf(unit);
    List<List<Term>> units = numbering.units(family);
    assertThat(units.size()).isEqualTo(family.units());
    long columnSets = units.stream().flatMap(List::stream).mapToLong(Term::weight).sum();
    return columnSets * rowSets(numbering.rows(family));
  }

  /** Even sets with the same first weight have the same weights throughout. */
  private static long rowSets(RowGrid grid) {
    Map<Integer, Long> byFirstWeight = new TreeMap<>();
    long sum = 0;
    for (int even = 0; even < grid.sets(0).length; even++) {
      int row = even;
      sum +=
          byFirstWeight.computeIfAbsent(
              grid.weight(row, 0),
              first ->
                  IntStream.range(0, grid.sets(1).length)
                      .mapToLong(odd -> grid.weight(row, odd))
                      .sum());
    }
    return sum;
  }
}
