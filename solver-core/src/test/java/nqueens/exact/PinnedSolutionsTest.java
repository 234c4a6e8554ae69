package nqueens.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import nqueens.board.Board;
import nqueens.board.RandomBoards;
import nqueens.board.Square;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Digests;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** A board must give the solution that it gave in release 1.0.0, after as many queens tried. */
class PinnedSolutionsTest {
  @ParameterizedTest
  @CsvFileSource(resources = "pinned-solutions.csv", numLinesToSkip = 1)
  void boardGivesTheReleasedSolution(String kind, int n, long seed, String outcome) {
    assertThat(solve(kind, n, seed)).isEqualTo(outcome);
  }

  static String solve(String kind, int n, long seed) {
    Random random = new Random(seed);
    Board plain = Board.plain(n);
    Board board =
        switch (kind) {
          case "mixed" -> RandomBoards.next(random, n);
          case "crowded" -> RandomBoards.crowded(seed, n, 7.4);
          case "nearly-solved" -> RandomBoards.nearlySolved(random, n, n / 4);
          case "roomy" ->
              plain.with(List.of(new Square(3, 1)), RandomBoards.squares(random, n, 100));
          default -> plain;
        };
    return Digests.of(
        board.isPlain()
            ? Backtracking.first(board, Budget.UNLIMITED, Cancellation.NEVER)
            : ExactSolver.solve(board, Budget.UNLIMITED, Cancellation.NEVER));
  }
}
