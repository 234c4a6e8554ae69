package nqueens.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import nqueens.board.Board;
import nqueens.board.Placement;
import nqueens.board.Square;
import org.junit.jupiter.api.Test;

class OutcomeTest {
  private static final Placement SOLUTION = Placement.of(1, 3, 0, 2);

  @Test
  void solutionScoresTheOptimum() {
    assertThat(Outcome.solved(Board.plain(4), SOLUTION, 1).fitness()).hasValue(12);
  }

  @Test
  void queensOnOneDiagonalAreNeverCalledSolved() {
    assertThatIllegalStateException()
        .isThrownBy(() -> Outcome.solved(Board.plain(4), Placement.of(0, 1, 2, 3), 1));
  }

  @Test
  void eachKindOfConstraintIsChecked() {
    Board board =
        new Board(4, List.of(new Square(0, 2)), List.of(new Square(1, 3)), List.of(2), List.of(4));
    assertThat(Solutions.brokenConstraints(board, SOLUTION, 9))
        .containsExactly(
            "the fixed queen on (1,3) is missing",
            "(2,4) must stay empty",
            "(3,1) must stay empty",
            "(4,3) must stay empty");
    assertThatIllegalStateException().isThrownBy(() -> Outcome.solved(board, SOLUTION, 1));
    assertThat(Solutions.isSolution(Board.plain(5), SOLUTION)).isFalse();
  }
}
