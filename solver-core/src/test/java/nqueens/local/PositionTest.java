package nqueens.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import nqueens.board.Placement;
import nqueens.search.Budget;
import nqueens.search.Cancellation;
import nqueens.search.Meter;
import org.junit.jupiter.api.Test;

class PositionTest {
  static long recount(int[] columns) {
    long score = (long) columns.length * columns.length;
    for (int a = 0; a < columns.length; a++) {
      for (int b = 0; b < columns.length; b++) {
        if (columns[a] == columns[b] || Math.abs(columns[a] - columns[b]) == Math.abs(a - b)) {
          score--;
        }
      }
    }
    return score;
  }

  @Property(seed = "1", tries = 200)
  void everyMoveScoresAsARecountDoes(
      @ForAll @IntRange(min = 1, max = 14) int n, @ForAll long seed) {
    FitnessFunction naive = placement -> recount(placement.toArray());
    for (FitnessFunction function : List.of(FitnessFunction.standard(), naive)) {
      Random random = new Random(seed);
      int[] columns = random.ints(n, 0, n).toArray();
      Position position = function.at(Placement.of(columns));
      for (int step = 0; step < 4; step++) {
        assertScoresEveryNeighbour(position, columns);
        int row = random.nextInt(n);
        columns[row] = random.nextInt(n);
        position.move(row, columns[row]);
      }
    }
  }

  @Test
  void movesScoreRightAmongMillionsOfQueensOnOneColumn() {
    int n = 2_000_000;
    Position position = FitnessFunction.standard().at(Placement.owning(new int[n]));

    assertThat(position.fitness()).isZero();
    // The queen leaves n − 1 attackers, and meets one on a diagonal.
    assertThat(position.fitnessAfterMove(0, 5)).isEqualTo(2L * (n - 2));
  }

  @Test
  void countingTheLinesOfALargeBoardCanBeCancelled() {
    Placement start = Placement.owning(new int[100_000]);
    LineCountPosition position =
        new LineCountPosition(start, new Meter(Budget.UNLIMITED, Cancellation.NEVER));

    assertThatThrownBy(() -> new LineCountPosition(start, new Meter(Budget.UNLIMITED, () -> true)))
        .isInstanceOf(CancellationException.class);
    assertThatThrownBy(() -> position.diagonalAttackers(new Meter(Budget.UNLIMITED, () -> true)))
        .isInstanceOf(CancellationException.class);
  }

  private static void assertScoresEveryNeighbour(Position position, int[] columns) {
    assertThat(position.placement()).isEqualTo(Placement.of(columns));
    assertThat(position.fitness()).isEqualTo(recount(columns));
    for (int row = 0; row < columns.length; row++) {
      for (int other = 0; other < columns.length; other++) {
        int[] neighbour = columns.clone();
        neighbour[row] = other;
        assertThat(position.fitnessAfterMove(row, other)).isEqualTo(recount(neighbour));
        neighbour[row] = columns[other];
        neighbour[other] = columns[row];
        assertThat(position.fitnessAfterSwap(row, other)).isEqualTo(recount(neighbour));
      }
    }
  }
}
