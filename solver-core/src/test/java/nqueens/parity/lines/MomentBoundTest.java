package nqueens.parity.lines;

import static org.assertj.core.api.Assertions.assertThat;

import nqueens.board.Board;
import nqueens.board.NaiveSolver;
import nqueens.board.Placement;
import nqueens.parity.placement.PartnerCodes;
import nqueens.plan.Plan;
import org.junit.jupiter.api.Test;

class MomentBoundTest {
  @Test
  void rulesOutNoColourOfAnySolution() {
    int tight = 0;
    for (int n = 1; n <= 10; n++) {
      for (Placement solution : NaiveSolver.solutions(Board.plain(n))) {
        for (int colour = 0; colour < 2; colour++) {
          int rows = 0;
          int[] columns = new int[2];
          for (int row = 0; row < n; row++) {
            int column = solution.column(row);
            if ((row + column) % 2 == colour) {
              rows |= 1 << row;
              columns[column % 2] |= 1 << (column / 2);
            }
          }
          int least = MomentBound.minRowSpread(Columns.of(columns[0], columns[1]));
          assertThat(MomentBound.spread(rows)).isGreaterThanOrEqualTo(least);
          assertThat(MomentBound.allowsColour(n, Integer.bitCount(rows))).isTrue();
          tight += Integer.bitCount(rows) > 3 && MomentBound.spread(rows) == least ? 1 : 0;
        }
      }
    }
    assertThat(tight).as("solutions that meet the bound exactly").isPositive();
  }

  @Test
  void noLinesAreSpreadWidelyEnoughForMoreThanMaxQueens() {
    for (int n = 2; n <= 18; n++) {
      int most = MomentBound.maxQueens(n);
      for (int lines = 0; lines < 1 << n; lines++) {
        int queens = Integer.bitCount(lines);
        if (queens > most) {
          assertThat(6 * MomentBound.spread(lines))
              .isLessThan(queens * queens * (queens * queens - 1));
        }
      }
    }
  }

  @Test
  void everyClassFitsACode() {
    for (int n = 1; n <= Plan.MAX_SIZE; n++) {
      // On an even board a colour's two classes are equal. On an odd one they may differ by 1.
      assertThat((MomentBound.maxQueens(n) + n % 2) / 2)
          .isLessThanOrEqualTo(PartnerCodes.MAX_QUEENS);
    }
  }
}
