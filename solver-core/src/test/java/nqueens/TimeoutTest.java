package nqueens;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import nqueens.count.LocalRunner;
import nqueens.count.Runner;
import nqueens.count.StandInPlan;
import nqueens.count.Work;
import nqueens.plan.Plan;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TimeoutTest {
  @TempDir Path folder;
  private final SetClock clock = new SetClock();

  @Test
  void aTaskThatCannotEndGivesTheBlocksThatItHas() {
    // After the fifth unit, no time is left.
    Runner slowing =
        (work, settings, listener) -> {
          Work.Part all = work.parts().get(0);
          Plan plan =
              new StandInPlan(
                  all.plan(),
                  unit -> {
                    clock.pass(Duration.ofSeconds(unit == 4 ? 3595 : 0));
                    return 0;
                  });
          new LocalRunner().run(Work.of(plan, all.blocks()), settings, listener);
        };
    CountResult part =
        Queens.counting(12)
            .clock(clock)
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
    CountResult none = Queens.counting(28).clock(clock).depth(2).timeout(Duration.ofHours(1)).run();

    assertThat(none.timedOut()).isTrue();
    assertThat(none.coverage().unitsDone()).isZero();
    assertThat(none.kernels()).isEmpty();
  }

  @Test
  void aRunnerThatOverrunsIsStopped() {
    Runner stuck =
        (work, settings, listener) -> {
          while (true) {
            clock.pass(Duration.ofSeconds(1));
            listener.idle();
          }
        };
    Counting counting =
        Queens.counting(8).clock(clock).runner(stuck).timeout(Duration.ofMinutes(1));

    assertThat(counting.run().timedOut()).isTrue();
    assertThat(clock.millis()).isEqualTo(60_000);
  }

  @Test
  void aCountThatEndsInTimeIsAsAnyOther() {
    Duration forever = ChronoUnit.FOREVER.getDuration();
    assertThat(Queens.counting(12).clock(clock).shard(1, 2).timeout(forever).run().timedOut())
        .isFalse();
    assertThat(Queens.counting(12).clock(clock).timeout(forever).run().count())
        .contains(BigInteger.valueOf(Published.all(12)));
  }
}
