package nqueens.backtrack;

import static nqueens.backtrack.BacktrackEngineTest.SETTINGS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.board.NaiveSolver;
import nqueens.board.RandomBoards;
import nqueens.board.Square;
import nqueens.board.Symmetry;
import nqueens.plan.Plan;
import nqueens.plan.Target;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Small subtrees of the boards that are large enough for a shift to pass 32 bits. */
class LargeBoardsTest {
  static IntStream sizes() {
    return IntStream.rangeClosed(20, 32);
  }

  @ParameterizedTest
  @MethodSource("sizes")
  void deepPrefixesAgreeWithTheNaiveSolver(int n) {
    Random random = new Random(n);
    Board board = Board.plain(n);
    for (Target target : List.of(Target.ALL, Target.HALF_TURN)) {
      BacktrackPlan plan = (BacktrackPlan) BacktrackEngine.plan(board, target, 2);
      Symmetry turn = target == Target.ALL ? Symmetry.IDENTITY : Symmetry.HALF_TURN;
      ColumnAuditor auditor = new ColumnAuditor(board.candidateMasks(), target);
      for (int withSolutions = 0; withSolutions < 3; ) {
        Prefix prefix = deepPrefix(plan, 11 + withSolutions, random);
        long expected =
            NaiveSolver.solutions(board.with(queens(prefix, turn, n), List.of())).stream()
                .filter(solution -> solution.equals(NaiveSolver.image(solution, turn)))
                .count();
        assertThat(new BitboardSearch(target).count(prefix, Cancellation.NEVER))
            .isEqualTo(expected);
        assertThat(auditor.count(prefix, Cancellation.NEVER)).isEqualTo(expected);
        withSolutions += expected > 0 ? 1 : 0;
      }
    }
  }

  @ParameterizedTest
  @MethodSource("sizes")
  void constrainedBoardsAgreeWithTheNaiveSolver(int n) {
    Random random = new Random(n);
    Board board = RandomBoards.nearlySolved(random, n, 13);
    for (Board each : List.of(board, board.with(List.of(), RandomBoards.squares(random, n, n)))) {
      assertThat(BacktrackEngineTest.total(BacktrackEngine.plan(each, Target.ALL, 3)))
          .isEqualTo(NaiveSolver.solutions(each).size());
    }
  }

  @Test
  void theWeightsOfTheKeptFramesAddUpToAllFrames() {
    for (int n : new int[] {21, 32}) {
      int[] masks = Board.plain(n).candidateMasks();
      List<Symmetry> none = List.of(Symmetry.IDENTITY);
      Frames kept = new Frames(masks, Set.of(Symmetry.values()), none);
      assertThat(IntStream.range(0, kept.count()).map(i -> kept.weight(kept.frame(i))).sum())
          .isEqualTo(new Frames(masks, Set.copyOf(none), none).count());
    }
  }

  @Test
  void aLongUnitHeedsCancellation() {
    Plan plan = BacktrackEngine.plan(Board.plain(32), Target.ALL, 1);
    for (UnitCounter counter : List.of(plan.counter(SETTINGS), plan.auditor(SETTINGS))) {
      AtomicInteger polls = new AtomicInteger();
      assertThatThrownBy(() -> counter.count(0, () -> polls.incrementAndGet() > 100))
          .isInstanceOf(CancellationException.class);
    }
  }

  /** Extends a random unit with random queens until at most this many rows are open. */
  private static Prefix deepPrefix(BacktrackPlan plan, int openRows, Random random) {
    Prefix prefix = plan.newPrefix();
    boolean alive = false;
    while (!alive || Integer.bitCount(prefix.position().openRows()) > openRows) {
      if (alive) {
        int free = Integer.bitCount(prefix.position().free(prefix.position().tightestRow()));
        alive = free > 0 && prefix.placeByRank(random.nextInt(free));
      } else {
        alive = plan.load(random.nextLong(plan.size()), prefix) > 0;
      }
    }
    return prefix;
  }

  private static List<Square> queens(Prefix prefix, Symmetry turn, int n) {
    List<Square> queens = new ArrayList<>();
    for (int row = 0; row < n; row++) {
      if (prefix.column(row) >= 0) {
        Square queen = new Square(row, prefix.column(row));
        queens.addAll(List.of(queen, turn.apply(n, queen)));
      }
    }
    return queens;
  }
}
