package nqueens.parity;

import static org.apache.commons.math3.util.CombinatoricsUtils.binomialCoefficient;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.board.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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

    Split split = Split.of(Board.plain(n));
    long total = 0;
    for (Family family : split.families()) {
      List<List<Term>> units = split.units(family);
      assertThat(units).hasSize(family.units());
      long columnSets = units.stream().flatMap(List::stream).mapToLong(Term::weight).sum();
      total += columnSets * rowSets(split.rows(family));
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

  /** Checkpoints store units by number. If this fails, the plan needs a new version. */
  @ParameterizedTest
  @CsvSource({
    "8, 6, 6545611190663623391",
    "20, 2443, 8458917813016002402",
    "21, 5920, -8309209562303148559",
    "27, 634014, 7040511583401441344",
    "28, 639400, 3784282202721943507"
  })
  void unitsKeepTheirNumbers(int n, long units, long fingerprint) {
    assertThat(Way.plain(n).size()).isEqualTo(units);
    assertThat(fingerprint(Board.plain(n))).isEqualTo(fingerprint);
  }

  @Test
  void unitsOfAConstrainedBoardKeepTheirNumbers() {
    Board board = Board.plain(17).with(List.of(new Square(3, 4)), List.of(new Square(0, 0)));
    assertThat(fingerprint(board)).isEqualTo(-97419701222542629L);
  }

  /** Digests every family's size, and the rows and terms of some fifty of them. */
  private static long fingerprint(Board board) {
    Split split = Split.of(board);
    List<Family> families = split.families();
    long digest = 0;
    for (int index = 0; index < families.size(); index++) {
      Family family = families.get(index);
      digest = (31 * digest + family.anchor()) * 31 + family.units();
      if (index % (families.size() / 50 + 1) == 0) {
        digest = 31 * digest + rowSets(split.rows(family));
        for (List<Term> unit : split.units(family)) {
          digest = 31 * digest + unit.size();
          for (Term term : unit) {
            digest = (31 * digest + term.columns().onBoard()) * 31 + term.weight();
          }
        }
      }
    }
    return digest;
  }
}
