package nqueens.backtrack;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.parity.Digest;
import nqueens.parity.PinnedBoards;
import nqueens.plan.Plan;
import nqueens.plan.Target;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * Checkpoints store units by number, and shards that were started apart must choose one depth. So
 * these pins never change. If one fails, undo the change and make it in a new version of the plan.
 */
class BacktrackPinTest {
  private static final int SAMPLED_UNITS = 2000;
  private static final int MAX_SIZE_FOR_VALUES = 13;

  @ParameterizedTest(name = "{0} {1} {2}")
  @CsvFileSource(resources = "/pins/backtrack-v1.csv")
  void theDefaultPlanKeepsItsMeaning(PinnedBoards kind, int n, Target target, String pin) {
    assertThat(describe(kind.board(n), target)).isEqualTo(pin);
  }

  @Test
  void unitsAtAGivenDepthKeepTheirMeaning() {
    Board constrained = Board.plain(14).with(List.of(new Square(2, 5)), List.of(new Square(0, 0)));
    assertThat(
            List.of(
                fingerprint(Board.plain(13), Target.ALL),
                fingerprint(constrained, Target.ALL),
                fingerprint(Board.plain(18), Target.HALF_TURN),
                fingerprint(Board.plain(21), Target.QUARTER_TURN)))
        .containsExactly(
            "64570 15 2389506160", "1210 1 15902254", "12768 3 117147266", "2430 1 833120");
  }

  private static String fingerprint(Board board, Target target) {
    Plan plan = BacktrackEngine.plan(board, target, 3);
    UnitCounter counter = plan.counter(BacktrackEngineTest.SETTINGS);
    long weighted =
        LongStream.range(0, plan.size()).map(u -> u * counter.count(u, Cancellation.NEVER)).sum();
    return plan.size() + " " + plan.blockSize() + " " + weighted;
  }

  /** The depth moves only in large steps, so the estimate that it follows from is pinned too. */
  static String describe(Board board, Target target) {
    BacktrackPlan plan = (BacktrackPlan) BacktrackEngine.plan(board, target);
    double estimate = TreeEstimate.seconds(new SearchTree(board, target));
    return "%s %s %s %s %s %s"
        .formatted(
            plan.id().depth(),
            Double.toHexString(estimate),
            plan.size(),
            plan.blockSize(),
            meaning(plan),
            board.size() <= MAX_SIZE_FOR_VALUES ? values(plan) : "-");
  }

  /** Digests the weight and the queens of all units, or of a spread of them. */
  private static Digest meaning(BacktrackPlan plan) {
    Digest digest = new Digest();
    Prefix prefix = plan.newPrefix();
    for (long unit = 0; unit < plan.size(); unit += plan.size() / SAMPLED_UNITS + 1) {
      int weight = plan.load(unit, prefix);
      digest.add(weight);
      for (int row = 0; weight > 0 && row < plan.id().board().size(); row++) {
        digest.add(prefix.column(row));
      }
    }
    return digest;
  }

  private static Digest values(Plan plan) {
    Digest digest = new Digest();
    UnitCounter counter = plan.counter(BacktrackEngineTest.SETTINGS);
    for (long unit = 0; unit < plan.size(); unit++) {
      digest.add(counter.count(unit, Cancellation.NEVER));
    }
    return digest;
  }
}
