package nqueens.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.EnumSource.Mode.EXCLUDE;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.LongStream;
import nqueens.board.Board;
import nqueens.board.Fitness;
import nqueens.board.RandomBoards;
import nqueens.exact.Backtracking;
import nqueens.exact.ExactSolver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A search that runs out of evaluations returns the best that it saw. */
class BestSeenTest {
  /** For the two that are left out, a larger budget is another run: docs/search.md says why. */
  @ParameterizedTest
  @EnumSource(
      mode = EXCLUDE,
      names = {"ISLANDS_IN_A_RING", "MIN_CONFLICTS"})
  void fitnessNeverFallsAsTheBudgetRises(Searches search) {
    Random random = new Random(1);
    for (int n : new int[] {4, 6, 8, 13, 20, 22, 40, 70}) {
      long seed = random.nextLong();
      assertNeverFalls(
          search + ", N = " + n,
          LongStream.concat(LongStream.range(3, 120), random.longs(25, 120, 1500).sorted()),
          budget -> search.run(n, seed, budget, Cancellation.NEVER));
    }
  }

  @ParameterizedTest
  @CsvSource({"BACKTRACK, 300, 400, 30", "EXACT, 300, 320, 30", "EXACT, 3000, 3100, 40"})
  void largerBoardsGainFromTheirBudget(Searches search, int n, long limit, int steps) {
    List<Long> fitness =
        assertNeverFalls(
            search + ", N = " + n,
            LongStream.rangeClosed(0, steps).map(step -> 1 + limit * step / steps),
            budget -> search.run(n, 1, budget, Cancellation.NEVER));

    assertThat(fitness.get(steps)).isGreaterThan(fitness.get(0));
  }

  @Test
  void holdsOnBoardsWithConstraints() {
    Random random = new Random(2);
    for (int trial = 0; trial < 30; trial++) {
      Board board = RandomBoards.next(random, 4 + random.nextInt(22));
      assertNeverFalls(
          board.toString(),
          LongStream.range(1, 60),
          budget -> ExactSolver.solve(board, budget, Cancellation.NEVER));
      assertNeverFalls(
          board.toString(),
          LongStream.range(1, 60),
          budget -> Backtracking.first(board, budget, Cancellation.NEVER));
    }
  }

  @ParameterizedTest
  @EnumSource(
      mode = EXCLUDE,
      names = {"BACKTRACK", "EXACT"})
  void resultIsAsGoodAsEveryStepReported(Searches search) {
    for (long evaluations = 3; evaluations < 400; evaluations += 7) {
      List<SearchStep> steps = new ArrayList<>();
      Budget budget = Budget.UNLIMITED.withEvaluations(evaluations);
      Outcome outcome =
          search
              .method()
              .run(
                  Board.plain(6),
                  evaluations,
                  budget,
                  SearchListener.ofSteps(steps::add),
                  Cancellation.NEVER)
              .outcome();

      assertThat(outcome.fitness())
          .hasValue(steps.stream().mapToLong(SearchStep::bestSoFar).max().orElseThrow());
    }
  }

  @ParameterizedTest
  @CsvSource({"BACKTRACK, 20", "BACKTRACK, 25", "EXACT, 70", "EXACT, 1000", "MIN_CONFLICTS, 1000"})
  void theEvaluationsThatARunTookAreEnough(Searches search, int n) {
    Outcome unlimited = search.run(n, 1, Budget.UNLIMITED, Cancellation.NEVER);
    Budget exact = Budget.UNLIMITED.withEvaluations(unlimited.evaluations());

    assertThat(search.run(n, 1, exact, Cancellation.NEVER).placement())
        .isEqualTo(unlimited.placement());
  }

  private static List<Long> assertNeverFalls(
      String what, LongStream budgets, Function<Budget, Outcome> search) {
    List<Outcome> outcomes =
        budgets
            .mapToObj(limit -> search.apply(Budget.UNLIMITED.withEvaluations(limit)))
            .filter(outcome -> outcome.state() != Outcome.State.IMPOSSIBLE)
            .toList();
    List<Long> fitness =
        outcomes.stream().map(outcome -> Fitness.score(outcome.placement().orElseThrow())).toList();
    assertThat(fitness).as(what).isSorted();
    assertThat(outcomes).as(what).map(Outcome::isSolved).isSorted();
    return fitness;
  }
}
