package nqueens.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.board.NaiveSolver;
import nqueens.board.RandomBoards;
import nqueens.board.Square;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Meter;
import nqueens.search.Outcome;
import nqueens.search.Outcome.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExactSolverTest {
  @Test
  void decidesAsTheNaiveSolverDoesWholeAndByPrefix() {
    Random random = new Random(3);
    for (int trial = 0; trial < 500; trial++) {
      Board board = RandomBoards.next(random, 1 + random.nextInt(9));
      int solutions = NaiveSolver.solutions(board).size();
      assertThat(solve(board).state())
          .as("%s", board)
          .isEqualTo(solutions > 0 ? State.SOLVED : State.IMPOSSIBLE);
      assertThat(
              ExactSolver.prefixes(board, 10, Cancellation.NEVER).stream()
                  .mapToInt(prefix -> NaiveSolver.solutions(board.with(prefix, List.of())).size())
                  .sum())
          .isEqualTo(solutions);
    }
  }

  @Test
  void everyRepresentationAndOrderMeetsEverySolutionOnce() {
    Random random = new Random(4);
    long total = 0;
    for (int trial = 0; trial < 24; trial++) {
      int n = 16 + trial % 2;
      Board board =
          new Board(
              n,
              List.of(),
              RandomBoards.squares(random, n, n * n * 2 / 3),
              random.ints(trial / 3, 0, 2 * n - 1).boxed().toList(),
              random.ints(trial / 3, 0, 2 * n - 1).boxed().toList());
      long expected = count(new RowSearch(board.candidateMasks(), BestCompletion.none()));
      total += expected;
      for (LineSearch.Order order : LineSearch.Order.values()) {
        PartialPlacement counted = new FreeSquareCounts(new Occupancy(board, meter()), meter());
        assertThat(count(new LineSearch(counted, order, BestCompletion.none())))
            .isEqualTo(expected);
        assertThat(count(new LineSearch(new FreeSquareMasks(board), order, BestCompletion.none())))
            .isEqualTo(expected);
      }
    }
    assertThat(total).isGreaterThan(1000);
  }

  @ParameterizedTest
  @CsvSource({"64, 10", "65, 10", "200, 150", "1000, 100", "1000, 700", "100000, 1000"})
  void completesLargeBoards(int n, int fixed) {
    Board board = RandomBoards.nearlySolved(new Random(n), n, n - fixed);
    Budget budget = Budget.UNLIMITED.withEvaluations(1_000_000);
    assertThat(ExactSolver.solve(board, budget, Cancellation.NEVER).isSolved()).isTrue();
  }

  @Test
  void provesALargeBoardImpossible() {
    List<Square> column = IntStream.range(0, 1000).mapToObj(row -> new Square(row, 7)).toList();
    assertThat(solve(Board.plain(1000).with(List.of(), column)).state())
        .isEqualTo(State.IMPOSSIBLE);
  }

  @Test
  void countsTheDiagonalsThatAreLeft() {
    List<Integer> odd = IntStream.range(0, 39).mapToObj(sum -> 2 * sum + 1).toList();
    Board board = new Board(40, List.of(), List.of(new Square(0, 0)), odd, List.of());
    Outcome outcome = solve(board);
    assertThat(outcome.state()).isEqualTo(State.IMPOSSIBLE);
    assertThat(outcome.evaluations()).isZero();
  }

  @Test
  void neverTakesAnEmptyBudgetForAProof() {
    for (int n : new int[] {30, 100, 5000}) {
      Board board = Board.plain(n).with(List.of(new Square(3, 1)), List.of());
      for (Budget budget :
          List.of(
              Budget.UNLIMITED.withEvaluations(5),
              Budget.UNLIMITED.withTime(Duration.ofNanos(1)))) {
        Outcome outcome = ExactSolver.solve(board, budget, Cancellation.NEVER);
        assertThat(outcome.state()).isEqualTo(State.OUT_OF_BUDGET);
        assertThat(outcome.placement().orElseThrow().column(3)).isEqualTo(1);
      }
    }
  }

  @Test
  void namesFixedQueensThatCannotStay() {
    Square corner = new Square(0, 0);
    assertThat(solve(Board.plain(8).with(List.of(corner, new Square(5, 5)), List.of())).reason())
        .isEqualTo("the fixed queens on (1,1) and (6,6) attack each other");
    assertThat(solve(Board.plain(8).with(List.of(corner), List.of(corner))).reason())
        .isEqualTo("the fixed queen on (1,1) is on a square that must stay empty");
  }

  private static long count(Cursor cursor) {
    Meter meter = meter();
    long count = 0;
    for (Cursor.Halt halt = null; halt != Cursor.Halt.END; ) {
      halt = cursor.advance(meter, 1000);
      count += halt == Cursor.Halt.SOLUTION ? 1 : 0;
    }
    return count;
  }

  private static Meter meter() {
    return new Meter(Budget.UNLIMITED, Cancellation.NEVER);
  }

  private static Outcome solve(Board board) {
    return ExactSolver.solve(board, Budget.UNLIMITED, Cancellation.NEVER);
  }
}
