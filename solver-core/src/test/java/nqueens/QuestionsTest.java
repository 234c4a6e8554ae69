package nqueens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import nqueens.board.Board;
import nqueens.board.NaiveSolver;
import nqueens.board.Placement;
import nqueens.board.RandomBoards;
import nqueens.board.Square;
import nqueens.board.Symmetry;
import nqueens.count.Engine;
import nqueens.operation.EngineChoice;
import nqueens.parity.CountedBy;
import nqueens.plan.Plan;
import nqueens.plan.Question;
import nqueens.plan.Target;
import nqueens.support.WrongTotalException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The counts beside the total, against the listed solutions. */
class QuestionsTest {

  private static Stream<Board> boards() {
    Random random = new Random(29);
    return Stream.concat(
        IntStream.rangeClosed(1, 9).mapToObj(Board::plain),
        IntStream.range(0, 40).mapToObj(at -> RandomBoards.next(random, 4 + at % 5)));
  }

  @ParameterizedTest
  @EnumSource
  void aTableCountsTheSolutionsOnEachSquare(Engine engine) {
    for (Board board : boards().toList()) {
      List<Placement> solutions = NaiveSolver.solutions(board);
      List<List<BigInteger>> table =
          IntStream.range(0, board.size())
              .mapToObj(row -> row(solutions, row, board.size()))
              .toList();
      Counting counting = Queens.counting(board).engine(engine).threads(1);

      assertThat(counting.asking(Question.BY_SQUARE).run().table()).as("%s", board).contains(table);
      CountResult first = counting.asking(Question.BY_COLUMN).run();
      assertThat(first.table()).contains(table.subList(0, 1));
      assertThat(first.count()).contains(BigInteger.valueOf(solutions.size()));
    }
  }

  private static List<BigInteger> row(List<Placement> solutions, int row, int size) {
    return IntStream.range(0, size)
        .mapToLong(column -> solutions.stream().filter(each -> each.column(row) == column).count())
        .mapToObj(BigInteger::valueOf)
        .toList();
  }

  @ParameterizedTest
  @EnumSource(names = {"HALF_TURN", "QUARTER_TURN"})
  void aTurnNeedNotBeASymmetryOfTheBoard(Question question) {
    Symmetry turn = Symmetry.valueOf(question.name());
    Random random = new Random(1);
    Stream<Board> roomy =
        IntStream.range(0, 12)
            .mapToObj(
                at ->
                    Board.plain(5 + 7 * (at / 10))
                        .with(
                            RandomBoards.squares(random, 5, at % 2),
                            RandomBoards.squares(random, 5, 1)));
    for (Board board : Stream.concat(boards(), roomy).toList()) {
      long fixed =
          NaiveSolver.solutions(board).stream()
              .filter(solution -> NaiveSolver.image(solution, turn).equals(solution))
              .count();
      assertThat(Queens.counting(board).asking(question).threads(1).run().count())
          .as("%s", board)
          .contains(BigInteger.valueOf(fixed));
    }
  }

  @ParameterizedTest
  @EnumSource
  void everySetOfBlackRowsHasItsOwnSolutions(CountedBy counter) {
    for (int size = 1; size <= 9; size++) {
      Map<Integer, Long> byRows =
          NaiveSolver.solutions(Board.plain(size)).stream()
              .collect(Collectors.groupingBy(QuestionsTest::blackRows, Collectors.counting()));
      for (int rows = 0; rows < 1 << size; rows++) {
        Board board = Board.plain(size).withBlackRows(rows);
        assertThat(counter.total(CountedBy.plan(board), 32L << 20))
            .as("N = %s, rows %x", size, rows)
            .isEqualTo(byRows.getOrDefault(rows, 0L));
      }
    }
  }

  private static int blackRows(Placement solution) {
    return IntStream.range(0, solution.size())
        .map(row -> (row + solution.column(row) + 1) % 2 << row)
        .sum();
  }

  /** The count is that of SergeyChere/colorsplit-nqueens. */
  @Test
  void aRowSetOfALargeBoardTakesFourUnits() {
    CountResult result = Queens.counting(Board.plain(24).withBlackRows(0xc9073b)).run();
    assertThat(result.count()).contains(BigInteger.valueOf(133_667_330));
    assertThat(result.coverage().unitsTotal()).isEqualTo(4);
  }

  @ParameterizedTest
  @CsvSource({"14, 0x0cf0", "15, 0x4c63", "16, 0x33cc"})
  void blackRowsGoWithOtherConstraintsAndOlderPlans(int size, long rows) {
    Random random = new Random(size);
    Board board =
        Board.plain(size)
            .withBlackRows(rows)
            .with(List.of(), RandomBoards.squares(random, size, 6));
    BigInteger expected =
        Queens.counting(board).engine(Engine.BACKTRACK).run().count().orElseThrow();
    assertThat(expected).isPositive();
    for (int version : Engine.PARITY.planVersions()) {
      assertThat(Queens.counting(board).engine(Engine.PARITY).planVersion(version).run().count())
          .contains(expected);
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 3", "0, 4", "12, 0", "12, 5", "6, 6"})
  void theColourWithoutTheFixedQueenMayCopyEqualCells(int row, int column) {
    for (int size : new int[] {13, 14}) {
      Board board = Board.plain(size).with(List.of(new Square(row, column)), List.of());
      assertThat(Queens.counting(board).engine(Engine.PARITY).run().count())
          .isEqualTo(Queens.counting(board).engine(Engine.BACKTRACK).run().count());
    }
  }

  @Test
  void aWrongUnitBelowTheFirstRowWithholdsTheTable() {
    Counting counting = Queens.counting(9).asking(Question.BY_SQUARE).engine(Engine.PARITY);
    int last = (int) counting.run().coverage().unitsTotal() - 1;
    assertThatThrownBy(() -> counting.runner(new FaultyRunner(Target.ALL, last, 8)).run())
        .isInstanceOf(WrongTotalException.class)
        .hasMessageContaining("the rows and columns add up to between 352 and 360");
  }

  @ParameterizedTest
  @CsvSource({"BY_COLUMN, A000170", "HALF_TURN, A032522", "QUARTER_TURN, A033148"})
  void aWrongUnitContradictsThePublishedCount(Question question, String sequence) {
    Counting counting = Queens.counting(12).asking(question);
    assertThatThrownBy(() -> counting.runner(new FaultyRunner(Target.ALL, 0, 8)).run())
        .isInstanceOf(WrongTotalException.class)
        .hasMessageContaining("above OEIS " + sequence);
  }

  @Test
  void theCostsOfATableAddUpAcrossItsSquares() {
    Plan plan =
        new EngineChoice(null, null, null, false)
            .newCount(Board.plain(16), Question.BY_COLUMN)
            .main();
    assertThat(LongStream.range(0, plan.size()).mapToDouble(unit -> plan.cost(unit, unit + 1)))
        .allMatch(cost -> cost > 0)
        .satisfies(
            costs ->
                assertThat(costs.stream().mapToDouble(cost -> cost).sum())
                    .isCloseTo(plan.cost(0, plan.size()), withinPercentage(0.001)));
  }
}
