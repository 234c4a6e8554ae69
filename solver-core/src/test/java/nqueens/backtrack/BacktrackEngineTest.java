package nqueens.backtrack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import nqueens.Published;
import nqueens.board.Board;
import nqueens.board.NaiveSolver;
import nqueens.board.Placement;
import nqueens.board.RandomBoards;
import nqueens.board.Symmetry;
import nqueens.plan.CounterSettings;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.Target;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import nqueens.support.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BacktrackEngineTest {
  static final CounterSettings SETTINGS = new CounterSettings(1 << 20, false);

  static IntStream upTo16() {
    return IntStream.rangeClosed(1, 16);
  }

  static IntStream upTo22() {
    return IntStream.rangeClosed(1, 22);
  }

  static IntStream upTo27() {
    return IntStream.rangeClosed(1, 27);
  }

  @ParameterizedTest
  @MethodSource("upTo16")
  void countsThePublishedTotal(int n) {
    assertThat(total(BacktrackEngine.plan(Board.plain(n), Target.ALL))).isEqualTo(Published.all(n));
  }

  @ParameterizedTest
  @MethodSource("upTo22")
  void countsThePublishedHalfTurns(int n) {
    assertThat(total(BacktrackEngine.plan(Board.plain(n), Target.HALF_TURN)))
        .isEqualTo(Published.halfTurn(n));
  }

  @ParameterizedTest
  @MethodSource("upTo27")
  void countsThePublishedQuarterTurns(int n) {
    assertThat(total(BacktrackEngine.plan(Board.plain(n), Target.QUARTER_TURN)))
        .isEqualTo(Published.quarterTurn(n));
  }

  @Test
  void everyDepthGivesTheSameTotal() {
    for (int n = 1; n <= 8; n++) {
      for (int depth = 1; depth <= n; depth++) {
        assertThat(total(BacktrackEngine.plan(Board.plain(n), Target.ALL, depth)))
            .isEqualTo(Published.all(n));
        assertThat(total(BacktrackEngine.plan(Board.plain(n), Target.HALF_TURN, depth)))
            .isEqualTo(Published.halfTurn(n));
        assertThat(total(BacktrackEngine.plan(Board.plain(n), Target.QUARTER_TURN, depth)))
            .isEqualTo(Published.quarterTurn(n));
      }
    }
  }

  @Test
  void counterAndAuditorAgreeWithTheNaiveSolverOnRandomBoards() {
    Random random = new Random(1);
    for (int trial = 0; trial < 600; trial++) {
      Board board = RandomBoards.next(random, 1 + random.nextInt(9));
      List<Placement> solutions = NaiveSolver.solutions(board);
      for (Target target : Target.values()) {
        Symmetry turn = target == Target.ALL ? Symmetry.IDENTITY : Symmetry.valueOf(target.name());
        long expected =
            solutions.stream().filter(s -> s.equals(NaiveSolver.image(s, turn))).count();
        int depth = 1 + random.nextInt(Math.min(4, board.size()));
        Plan plan = BacktrackEngine.plan(board, target, depth);
        assertThat(total(plan)).as("%s", plan.id()).isEqualTo(expected);
        assertThat(total(plan, plan.auditor(SETTINGS))).as("%s", plan.id()).isEqualTo(expected);
      }
    }
  }

  @Test
  void restoresItsOwnPlansOnly() {
    Plan plan = BacktrackEngine.plan(Board.plain(20), Target.ALL);
    assertThat(BacktrackEngine.restore(plan.id()).size()).isEqualTo(plan.size());
    assertThatExceptionOfType(BadInputException.class)
        .isThrownBy(
            () ->
                BacktrackEngine.restore(new PlanId("backtrack", 2, Target.ALL, Board.plain(8), 1)))
        .withMessageContaining("not version 2");
    assertThatExceptionOfType(BadInputException.class)
        .isThrownBy(
            () -> BacktrackEngine.restore(new PlanId("parity", 1, Target.ALL, Board.plain(8), 0)))
        .withMessageContaining("parity");
  }

  @Test
  void refusesSizesAndDepthsOutOfRange() {
    assertThatExceptionOfType(BadInputException.class)
        .isThrownBy(() -> BacktrackEngine.plan(Board.plain(33), Target.ALL))
        .withMessageContaining("1..32");
    for (int depth : new int[] {0, 9}) {
      assertThatExceptionOfType(BadInputException.class)
          .isThrownBy(() -> BacktrackEngine.plan(Board.plain(8), Target.ALL, depth))
          .withMessageContaining("1..8");
    }
  }

  static long total(Plan plan) {
    return total(plan, plan.counter(SETTINGS));
  }

  private static long total(Plan plan, UnitCounter counter) {
    return LongStream.range(0, plan.size()).map(u -> counter.count(u, Cancellation.NEVER)).sum();
  }
}
