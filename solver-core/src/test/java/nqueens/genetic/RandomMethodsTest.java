package nqueens.genetic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.local.HillClimber;
import nqueens.local.HillClimbing;
import nqueens.local.MinConflicts;
import nqueens.local.Neighbourhood;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Meter;
import nqueens.search.Outcome;
import nqueens.search.RandomMethod;
import nqueens.search.SearchListener;
import nqueens.search.SearchStep;
import nqueens.support.BadInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** What every random method promises. */
class RandomMethodsTest {
  static final List<RandomMethod> METHODS =
      List.of(
          HillClimbing.DEFAULT,
          new HillClimbing(
              HillClimber.DEFAULT.withNeighbourhood(Neighbourhood.moveOneQueen()), true),
          new MinConflicts(),
          GeneticAlgorithm.PLAIN,
          GeneticAlgorithm.HYBRID,
          IslandModel.of(GeneticAlgorithm.PLAIN, 3),
          IslandModel.of(GeneticAlgorithm.HYBRID, 3));

  @ParameterizedTest
  @FieldSource("METHODS")
  void solvesTheSmallestBoardsOrProvesThatNoneCan(RandomMethod method) {
    for (int n = 1; n <= 8; n++) {
      assertThat(method.run(n, n).outcome().state())
          .isEqualTo(n == 2 || n == 3 ? Outcome.State.IMPOSSIBLE : Outcome.State.SOLVED);
    }
  }

  @ParameterizedTest
  @FieldSource("METHODS")
  void repeatsFromItsSeed(RandomMethod method) {
    assertThat(trace(method, 7)).isEqualTo(trace(method, 7)).isNotEqualTo(trace(method, 8));
  }

  @ParameterizedTest
  @FieldSource("METHODS")
  void spendsExactlyItsEvaluations(RandomMethod method) {
    for (long evaluations : new long[] {3, 50, 301, 1234}) {
      Outcome outcome = run(method, 1000, Budget.UNLIMITED.withEvaluations(evaluations));

      assertThat(outcome.evaluations()).isEqualTo(evaluations);
      assertThat(outcome.reason()).isEqualTo(Meter.OUT_OF_EVALUATIONS);
      assertThat(outcome.placement()).isPresent();
    }
  }

  @ParameterizedTest
  @FieldSource("METHODS")
  void stopsOnTheClockWithItsBestPlacement(RandomMethod method) {
    Outcome outcome = run(method, 20_000, Budget.UNLIMITED.withTime(Duration.ofNanos(1)));

    assertThat(outcome.reason()).isEqualTo(Meter.OUT_OF_TIME);
    assertThat(outcome.placement()).isPresent();
  }

  @ParameterizedTest
  @FieldSource("METHODS")
  void canBeCancelled(RandomMethod method) {
    assertThatThrownBy(
            () ->
                method.run(Board.plain(1000), 1, Budget.UNLIMITED, SearchListener.NONE, () -> true))
        .isInstanceOf(CancellationException.class);
  }

  @ParameterizedTest
  @FieldSource("METHODS")
  void refusesConstraints(RandomMethod method) {
    Board board = new Board(8, List.of(), List.of(new Square(0, 0)), List.of(), List.of());

    assertThatThrownBy(
            () -> method.run(board, 1, Budget.UNLIMITED, SearchListener.NONE, Cancellation.NEVER))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("cannot honour");
  }

  @ParameterizedTest
  @FieldSource("METHODS")
  void refusesABoardTooLargeToScore(RandomMethod method) {
    assertThatThrownBy(() -> method.run(Integer.MAX_VALUE, 1))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("at most 1000000000");
  }

  private static Outcome run(RandomMethod method, int n, Budget budget) {
    return method.run(Board.plain(n), 1, budget, SearchListener.NONE, Cancellation.NEVER).outcome();
  }

  private static List<Object> trace(RandomMethod method, long seed) {
    List<SearchStep> steps = new ArrayList<>();
    Outcome outcome =
        method
            .run(
                Board.plain(30),
                seed,
                Budget.UNLIMITED,
                SearchListener.ofSteps(steps::add),
                Cancellation.NEVER)
            .outcome();
    return List.of(outcome.placement(), outcome.evaluations(), steps);
  }
}
