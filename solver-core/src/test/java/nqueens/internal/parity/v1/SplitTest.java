package nqueens.internal.parity.v1;

import static org.apache.commons.math3.util.CombinatoricsUtils.binomialCoefficient;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.internal.parity.lines.MomentBound;
import nqueens.internal.parity.lines.RowGrid;
import nqueens.internal.parity.units.Family;
import nqueens.internal.parity.units.Term;
import nqueens.internal.parity.units.UnitNumbering;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SplitTest {
  static IntStream sizes() {
    return IntStream.concat(IntStream.rangeClosed(1, 26), IntStream.of(28));
  }

  /** This checks the symmetry of boards that are too large to count in a test. */
  @ParameterizedTest
  @MethodSource("sizes")
  void weightsAddUpToEveryChoiceOfRowsAndColumns(int n) {
    long expected = 0;
    for (int queens = n % 2; queens <= (n + 1) / 2; queens++) {
      if (MomentBound.allowsColour(n, 2 * queens - n % 2)) {
        long sets =
            binomialCoefficient((n + 1) / 2, queens) * binomialCoefficient(n / 2, queens - n % 2);
        expected += sets * sets;
      }
    }

    UnitNumbering numbering = Version1.numbering(Board.plain(n));
    long total = 0;
    for (Family family : numbering.families()) {
      List<List<Term>> units = numbering.units(family);
      assertThat(units).hasSize(family.units());
      long columnSets = units.stream().flatMap(List::stream).mapToLong(Term::weight).sum();
      total += columnSets * rowSets(numbering.rows(family));
    }
    assertThat(total).isEqualTo(expected);
  }

  private static long rowSets(RowGrid grid) {
    long sum = 0;
    for (int even = 0; even < grid.sets(0).length; even++) {
      for (int odd = 0; odd < grid.sets(1).length; odd++) {
        sum += grid.weight(even, odd);
      }
    }
    return sum;
  }
}
