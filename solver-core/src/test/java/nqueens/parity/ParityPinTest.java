package nqueens.parity;

import static org.assertj.core.api.Assertions.assertThat;

import nqueens.board.Board;
import nqueens.parity.units.Rules;
import nqueens.parity.units.SecondPlan;
import nqueens.parity.units.Version1;
import nqueens.parity.units.Version2;
import nqueens.plan.PlanId;
import nqueens.plan.Target;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * Checkpoints store units by number, so these pins never change. If one fails, undo the change and
 * make it in a new version of the plan.
 */
class ParityPinTest {
  @ParameterizedTest(name = "{0} {1}")
  @CsvFileSource(resources = "/pins/parity-v1.csv")
  void unitsOfVersion1KeepTheirMeaning(PinnedBoards kind, int n, String pin) {
    Board board = kind.board(n);
    assertThat(Pin.of(board, 1, Version1.numbering(board))).isEqualTo(pin);
  }

  @ParameterizedTest(name = "{0} {1}")
  @CsvFileSource(resources = "/pins/parity-v2.csv")
  void unitsOfVersion2KeepTheirMeaning(PinnedBoards kind, int n, String pin) {
    Board board = kind.board(n);
    assertThat(Pin.of(board, 2, Version2.numbering(board))).isEqualTo(pin);
  }

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "/pins/parity-double-check-v2.csv")
  void unitsOfTheSecondPlanKeepTheirMeaning(int n, String pin) {
    PlanId id = new PlanId("parity-double-check", 2, Target.ALL, Board.plain(n), 0);
    assertThat(Pin.of(id, SecondPlan.numbering(n, Rules.of(n)))).isEqualTo(pin);
  }
}
