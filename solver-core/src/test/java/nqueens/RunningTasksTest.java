package nqueens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;
import nqueens.count.Fault;
import nqueens.count.FaultException;
import nqueens.count.LocalRunner;
import nqueens.count.Runner;
import nqueens.count.Work;
import nqueens.plan.Plan;
import nqueens.support.Host;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a count hears from a task before it ends. */
class RunningTasksTest {
  @TempDir Path folder;

  @Test
  void aFailedSelfCheckStopsThreadsAndIsRecorded() {
    Counting counting =
        Queens.counting(12)
            .checkpoint(folder)
            .runner(with(plan -> FaultyPlan.failingIn(plan, unit -> unit == 5)));
    assertThatThrownBy(counting::run)
        .isInstanceOf(FaultException.class)
        .hasMessageContainingAll("host " + Host.NAME, "block 5", "two cells");
    assertThat(Queens.campaign(folder).status().coverage().damage()).isEmpty();
    assertThat(Queens.resuming(folder).run().count())
        .contains(BigInteger.valueOf(Published.all(12)));
    assertThat(Queens.campaign(folder).faults())
        .extracting(Fault::host, Fault::block, Fault::finding)
        .containsExactly(tuple(Host.NAME, 5, "two cells that must be equal differ"));
  }

  @Test
  @org.junit.jupiter.api.Timeout(60)
  void progressMovesWithinAUnit() {
    CompletableFuture<CountProgress> halfWay = new CompletableFuture<>();
    BiConsumer<Long, DoubleConsumer> pause =
        (unit, progress) -> {
          progress.accept(0.5);
          halfWay.join();
        };
    Queens.counting(4)
        .runner(with(plan -> new FaultyPlan(plan, pause)))
        .onProgress(
            progress -> {
              if (progress.fraction() > 0) {
                halfWay.complete(progress);
              }
            })
        .run();
    assertThat(halfWay.join().unitsDone()).isZero();
    assertThat(halfWay.join().fraction()).isCloseTo(0.5, within(1e-9));
  }

  @Test
  void progressStartsOnlyOnceATaskHas() {
    List<CountProgress> heard = new ArrayList<>();
    Runner late =
        (work, settings, listener) -> {
          listener.waiting();
          assertThat(heard).isEmpty();
          new LocalRunner().run(work, settings, listener);
        };
    Queens.counting(8)
        .checkpoint(folder)
        .timeout(Duration.ofHours(1))
        .runner(late)
        .onProgress(heard::add)
        .run();
    assertThat(heard).isNotEmpty();
  }

  private static Runner with(UnaryOperator<Plan> change) {
    return (work, settings, listener) -> {
      Work.Part part = work.parts().get(0);
      Work changed = new Work(List.of(new Work.Part(change.apply(part.plan()), part.blocks())));
      new LocalRunner().run(changed, settings, listener);
    };
  }
}
