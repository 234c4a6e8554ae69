package nqueens.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class BoardTest {
  @Test
  void fixedQueenRulesOutTheSquaresItAttacks() {
    Board board = new Board(4, List.of(new Square(0, 1)), List.of(), List.of(), List.of());
    assertThat(board.candidateMasks()).containsExactly(0b0010, 0b1000, 0b0101, 0b1101);
  }

  @Test
  void squareOffTheBoardIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Board(4, List.of(), List.of(new Square(4, 0)), List.of(), List.of()))
        .withMessageContaining("(5,1)");
  }
}
