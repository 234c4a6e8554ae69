package nqueens;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import nqueens.count.LocalRunner;
import nqueens.count.Runner;
import nqueens.count.StandInPlan;
import nqueens.count.Work;
import nqueens.plan.Plan;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TimeoutTest {
  @TempDir Path folder;

  @Test
  void aTaskThatCannotEndGivesTheBlocksThatItHas() {
    Runner slowing =
        (work, settings, listener) -> {
          Work.Part all = work.parts().get(0);
          Plan plan = new StandInPlan(all.plan(), unit -> 0).endlessFrom(5);
          new LocalRunner()
              .run(new Work(List.of(new Work.Part(plan, all.blocks()))), settings, listener);
        };
    CountResult part =
        Queens.counting(12)
            .partitions(1)
            .runner(slowing)
            .checkpoint(folder)
            .timeout(Duration.ofHours(1))
            .run();

    assertThat(part.timedOut()).isTrue();
    assertThat(part.count()).isEmpty();
    assertThat(Queens.status(folder).coverage().unitsDone())
        .isEqualTo(part.coverage().unitsDone())
        .isEqualTo(5);
  }

  @Test
  void noUnitStartsThatWouldOutlastTheTime() {
    // Each unit takes years, so this returns only if none starts.
    CountResult none = Queens.counting(28).depth(2).timeout(Duration.ofHours(1)).run();

    assertThat(none.timedOut()).isTrue();
    assertThat(none.coverage().unitsDone()).isZero();
    assertThat(none.kernels()).isEmpty();
  }

  @Test
  void aRunnerThatOverrunsIsStopped() {
    Runner stuck =
        (work, settings, listener) -> {
          while (true) {
            LockSupport.parkNanos(10_000_000);
            listener.idle();
          }
        };
    assertThat(Queens.counting(8).runner(stuck).timeout(Duration.ZERO).run().timedOut()).isTrue();
  }

  @Test
  void aCountThatEndsInTimeIsAsAnyOther() {
    Duration forever = ChronoUnit.FOREVER.getDuration();
    assertThat(Queens.counting(12).shard(1, 2).timeout(forever).run().timedOut()).isFalse();
    assertThat(Queens.counting(12).timeout(forever).run().count())
        .contains(BigInteger.valueOf(Published.all(12)));
  }
}
