package nqueens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nqueens.board.Board;
import nqueens.count.Count;
import nqueens.count.Engine;
import nqueens.parity.ParityEngine;
import nqueens.plan.Plan;
import nqueens.plan.PlanId;
import nqueens.plan.Target;
import nqueens.support.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PlanVersionsTest {
  private static final Board BOARD = Board.plain(13);
  private static final BigInteger Q13 = BigInteger.valueOf(Published.all(13));

  @TempDir Path folder;

  @Test
  void newCountTakesTheNewestVersionOfItsEngine() {
    assertThat(Queens.counting(8).run().planVersion()).isEqualTo(3);
    assertThat(Queens.counting(8).engine(Engine.PARITY).run().planVersion()).isEqualTo(3);
    assertThat(Queens.counting(8).engine(Engine.BACKTRACK).run().planVersion()).isOne();
  }

  @ParameterizedTest
  @EnumSource
  void everyVersionCountsStoresAndAudits(Engine engine) {
    assertThat(engine.planVersions()).startsWith(1).isSorted();
    for (int version : engine.planVersions()) {
      Path stored = folder.resolve("v" + version);
      Queens.counting(BOARD).engine(engine).planVersion(version).unique().checkpoint(stored).run();

      CountResult status = Queens.status(stored);
      assertThat(status.engine()).isEqualTo(engine);
      assertThat(status.planVersion()).isEqualTo(version);
      assertThat(status.count()).contains(Q13);
      assertThat(status.unique()).contains(BigInteger.valueOf(Published.unique(13)));
      assertThat(Queens.auditing(stored).sample(5).run().passed()).isTrue();
    }
  }

  @Test
  void planIsRestoredInItsOwnVersion() {
    for (int version : ParityEngine.versions()) {
      Plan plan = ParityEngine.plan(BOARD, version);
      Plan restored = ParityEngine.restore(plan.id());
      assertThat(restored.id().version()).isEqualTo(version);
      assertThat(restored.size()).isEqualTo(plan.size());
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 2", "2, 1"})
  void checkpointOverrulesTheSettingAndTheListenerHearsOfIt(int stored, int other) {
    List<List<Integer>> overruled = new ArrayList<>();
    CountListener listener =
        new CountListener() {
          @Override
          public void planVersionOverruled(int requested, int kept) {
            overruled.add(List.of(requested, kept));
          }
        };
    shard(1, folder).planVersion(stored).listener(listener).run();
    shard(2, folder).planVersion(stored).listener(listener).run();
    shard(3, folder).listener(listener).run();
    assertThat(overruled).isEmpty();

    CountResult result = shard(4, folder).planVersion(other).listener(listener).run();

    assertThat(overruled).containsExactly(List.of(other, stored));
    assertThat(result.planVersion()).isEqualTo(stored);
    assertThat(result.count()).contains(Q13);
  }

  @Test
  void versionsAreNeverAddedUpAndTheRefusalNamesTheSetting() {
    shard(1, folder.resolve("old")).planVersion(1).run();
    shard(2, folder.resolve("new")).run();

    assertThatThrownBy(() -> Queens.status(folder.resolve("new"), folder.resolve("old")))
        .isInstanceOf(BadInputException.class)
        .hasMessageEndingWith("with plan version 1.");
  }

  @Test
  void unknownVersionIsRefusedWithThoseThatAreKnown() {
    assertThatThrownBy(() -> shard(1, folder).planVersion(0).run())
        .hasMessage("plan version must be from 1 to 3, not 0.");
    assertThatThrownBy(() -> shard(1, folder).depth(2).planVersion(2).run())
        .hasMessage("plan version must be 1 for the backtrack engine, not 2.");
    assertThat(folder).isEmptyDirectory();

    shard(1, folder).run();
    assertThatThrownBy(() -> Queens.resuming(folder).planVersion(4).run())
        .hasMessage("plan version must be from 1 to 3, not 4.");
    assertThatThrownBy(() -> Count.inVersion(BOARD, 4))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("versions 1, 2 and 3");
    assertThatThrownBy(() -> ParityEngine.restore(new PlanId("parity", 4, Target.ALL, BOARD, 0)))
        .hasMessageContainingAll("versions 1, 2 and 3", "not version 4", "a newer one");
  }

  private static Counting shard(int index, Path checkpoint) {
    return Queens.counting(BOARD).checkpoint(checkpoint).shard(index, 4);
  }
}
