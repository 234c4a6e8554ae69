package nqueens.local;

import static org.assertj.core.api.Assertions.assertThat;

import nqueens.board.Fitness;
import nqueens.search.SearchResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MinConflictsTest {
  @Test
  void solvesEverySmallBoardFromFour() {
    for (int n = 4; n <= 200; n++) {
      for (long seed = 0; seed < 5; seed++) {
        int[] columns = new MinConflicts().run(n, seed).outcome().placement().get().toArray();
        assertThat(PositionTest.recount(columns)).isEqualTo(Fitness.optimum(n));
      }
    }
  }

  /** The stated memory counts on one start: a second would hold two placements. */
  @ParameterizedTest
  @ValueSource(ints = {10_000, 100_000, 1_000_000})
  void largeBoardsTakeOneStartAndLinearWork(int n) {
    int queens = 3_000_000;
    long evaluations = 0;
    for (long seed = 0; seed < queens / n; seed++) {
      SearchResult result = new MinConflicts().run(n, seed);

      assertThat(result.outcome().isSolved()).isTrue();
      assertThat(result.last().number()).isEqualTo(1);
      evaluations += result.outcome().evaluations();
    }
    assertThat(evaluations).isLessThan(15L * queens);
  }
}
