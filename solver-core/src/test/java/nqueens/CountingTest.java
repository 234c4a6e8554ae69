package nqueens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import nqueens.checkpoint.Folder;
import nqueens.count.Engine;
import nqueens.count.LocalRunner;
import nqueens.plan.Target;
import nqueens.support.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CountingTest {
  private static final BigInteger Q13 = BigInteger.valueOf(Published.all(13));

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void everySmallBoardIsCountedStoredReadAndAudited(Engine engine) {
    for (int n = 1; n <= 8; n++) {
      Path stored = folder.resolve("q" + n);
      CountResult result =
          Queens.counting(n).engine(engine).threads(2).unique().checkpoint(stored).run();
      assertThat(result.engine()).isEqualTo(engine);
      for (CountResult each :
          List.of(result, Queens.status(stored), Queens.resuming(stored).run())) {
        assertThat(each.count()).contains(BigInteger.valueOf(Published.all(n)));
        assertThat(each.unique()).contains(BigInteger.valueOf(Published.unique(n)));
      }
      assertThat(Queens.auditing(stored).all().run().passed()).isTrue();
    }
  }

  @Test
  void shardsGiveNoTotalUntilAllAreRead() {
    CountResult first = Queens.counting(13).shard(1, 2).checkpoint(folder.resolve("a")).run();
    CountResult second = Queens.counting(13).shard(2, 2).checkpoint(folder.resolve("b")).run();

    assertThat(first.count()).isEmpty();
    assertThat(first.isComplete()).isFalse();
    assertThat(first.partialCount().add(second.partialCount())).isEqualTo(Q13);
    assertThat(first.coverage().workDone() + second.coverage().workDone())
        .isCloseTo(1, within(1e-9));
    assertThat(Queens.status(folder.resolve("a")).count()).isEmpty();
    assertThat(Queens.status(folder.resolve("a"), folder.resolve("b")).count()).contains(Q13);
  }

  @Test
  void progressRisesFromWhatIsStoredToTheEndOnTheCallingThread() {
    long stored = backtracking().shard(1, 3).run().coverage().unitsDone();
    Thread caller = Thread.currentThread();
    List<CountProgress> seen = new ArrayList<>();
    CountResult result =
        backtracking()
            .onProgress(
                progress -> {
                  assertThat(Thread.currentThread()).isSameAs(caller);
                  seen.add(progress);
                })
            .run();

    assertThat(result.unitsResumed()).isEqualTo(stored);
    assertThat(seen).hasSize(11).extracting(CountProgress::fraction).isSorted().endsWith(1.0);
    assertThat(seen.get(0).unitsDone()).isEqualTo(stored);
    assertThat(seen.get(0).coreSecondsLeft()).isPositive();
    assertThat(seen.get(10).toString()).matches("100.0%, ([\\d,]+) of \\1 units");
  }

  @Test
  void anInterruptKeepsEveryTaskThatHadEnded() {
    Counting counting = Queens.counting(17).depth(4).partitions(5000).threads(1).checkpoint(folder);
    List<CountProgress> seen = new ArrayList<>();
    counting.onProgress(
        progress -> {
          seen.add(progress);
          if (seen.size() == 5) {
            Thread.currentThread().interrupt();
          }
        });

    assertThatExceptionOfType(CancellationException.class).isThrownBy(counting::run);
    assertThat(Thread.interrupted()).isTrue();
    Coverage stored = Queens.status(folder).coverage();
    assertThat(stored.unitsDone()).isEqualTo(seen.get(seen.size() - 1).unitsDone()).isPositive();
    assertThat(stored.damage()).isEmpty();
  }

  @Test
  void aListenerThatThrowsStopsTheCountAndHearsWhatIsKnown() {
    List<CountResult> soFar = new ArrayList<>();
    CountListener stopping =
        new CountListener() {
          @Override
          public void progressed(CountProgress progress) {
            if (progress.unitsDone() > 0) {
              throw new UnsupportedOperationException("enough");
            }
          }

          @Override
          public void stopped(CountResult known) {
            soFar.add(known);
          }
        };

    assertThatThrownBy(backtracking().listener(stopping)::run).hasMessage("enough");
    assertThat(soFar).hasSize(1);
    assertThat(soFar.get(0).count()).isEmpty();
    assertThat(Queens.status(folder).partialCount())
        .isEqualTo(soFar.get(0).partialCount())
        .isPositive();
    assertThat(Queens.resuming(folder).run().count()).contains(Q13);
  }

  @Test
  void anAuditNamesTheRecordOfAFaultyRunner() {
    assertThatThrownBy(backtracking().runner(new FaultyRunner(Target.ALL, 5, 1))::run)
        .isInstanceOf(IllegalStateException.class);

    assertThat(Queens.auditing(folder).units(List.of("0-4")).run().allEqual()).isTrue();
    assertThat(Queens.auditing(folder).sample(7).seed(1).run().unitsRecounted()).isEqualTo(7);
    AuditResult audit = Queens.auditing(folder).host("faulty").all().run();
    assertThat(audit.passed()).isFalse();
    assertThat(audit.mismatches()).hasSize(1);
    AuditMismatch wrong = audit.mismatches().get(0);
    assertThat(wrong.units()).isEqualTo("5");
    assertThat(wrong.stored().tally().value()).isEqualTo(wrong.recounted() + 1);
  }

  @Test
  void refusalsComeBeforeAnythingIsWritten() {
    for (Runnable refused :
        List.<Runnable>of(
            () -> Queens.counting(33).checkpoint(folder).run(),
            () -> Queens.counting(8).checkpoint(folder).engine(Engine.PARITY).depth(2).run(),
            () -> Queens.counting(8).checkpoint(folder).depth(0).run(),
            () -> Queens.counting(8).threads(0),
            () -> Queens.counting(8).partitions(0),
            () -> Queens.counting(8).shard(3, 2),
            () -> Queens.counting(8).retryFor(Duration.ofSeconds(-1)),
            () -> Queens.counting(8).runner(new LocalRunner()).threads(2),
            () -> Queens.resuming(folder).run(),
            () -> Queens.status(folder),
            () -> Queens.status(List.of()),
            () -> Queens.auditing(folder).run(),
            () -> Folder.at("hdfs://127.0.0.1:1/needs-spark-job"))) {
      assertThatThrownBy(refused::run).isInstanceOf(BadInputException.class);
    }
    assertThat(folder).isEmptyDirectory();
  }

  private Counting backtracking() {
    return Queens.counting(13).depth(2).partitions(10).checkpoint(folder);
  }
}
