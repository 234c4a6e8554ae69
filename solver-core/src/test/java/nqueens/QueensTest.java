package nqueens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import nqueens.board.Board;
import nqueens.board.Fitness;
import nqueens.board.Placement;
import nqueens.board.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueensTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 11})
  void everyCallAgreesWithThePublishedCounts(int size) {
    assertThat(Queens.count(size)).isEqualTo(Published.all(size));
    assertThat(Queens.countUnique(size)).isEqualTo(Published.unique(size));
    assertThat(Queens.list(size).count()).isEqualTo(Published.all(size));
    assertThat(Queens.listUnique(size).count()).isEqualTo(Published.unique(size));
    assertThat(Queens.solve(size)).isEqualTo(Queens.list(size).findFirst());
  }

  @Test
  void honoursConstraints() {
    Board nauck = withQueens(new Square(3, 1), new Square(4, 3));
    assertThat(Queens.count(nauck)).isEqualTo(2);
    assertThat(Queens.list(nauck)).hasSize(2).contains(Queens.solve(nauck).orElseThrow());
    Board attacking = withQueens(new Square(0, 0), new Square(5, 5));
    assertThat(Queens.count(attacking)).isZero();
    assertThat(Queens.list(attacking)).isEmpty();
    assertThat(Queens.solve(attacking)).isEmpty();
  }

  @Test
  void solvesALargeBoardTheSameWayEachTime() {
    assertThat(Fitness.attackingPairs(Queens.solve(10_000).orElseThrow())).isZero();
    assertThat(Queens.solve(10_000)).isEqualTo(Queens.solve(10_000));
  }

  @Test
  void aListSearchesOnlyWhenItIsRead() {
    // Any search would notice the interrupt, and throw.
    Thread.currentThread().interrupt();
    Stream<Placement> solutions = Queens.list(60);
    assertThatExceptionOfType(CancellationException.class).isThrownBy(solutions::findFirst);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void refusesSizesOutOfRange() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Queens.count(33))
        .withMessageContaining("33");
    assertThatIllegalArgumentException().isThrownBy(() -> Queens.solve(0));
  }

  @Test
  @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void anInterruptEndsLongWork() {
    for (Runnable work :
        List.<Runnable>of(
            () -> Queens.count(22), () -> Queens.list(20).count(), () -> Queens.solve(5_000_000))) {
      Thread.currentThread().interrupt();
      assertThatExceptionOfType(CancellationException.class).isThrownBy(work::run);
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  private static Board withQueens(Square... queens) {
    return new Board(8, List.of(queens), List.of(), List.of(), List.of());
  }
}
