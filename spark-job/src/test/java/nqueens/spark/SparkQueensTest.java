package nqueens.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import nqueens.CountProgress;
import nqueens.CountResult;
import nqueens.Published;
import nqueens.board.Board;
import nqueens.checkpoint.Folder;
import nqueens.count.Count;
import nqueens.count.Ledger;
import nqueens.count.Report;
import nqueens.count.RunSettings;
import nqueens.count.Shard;
import nqueens.count.StandInPlan;
import nqueens.count.Tally;
import nqueens.count.Totals;
import nqueens.plan.Plan;
import nqueens.plan.Target;
import nqueens.search.Cancellation;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.serializer.KryoSerializer;
import org.apache.spark.serializer.SerializerInstance;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import scala.reflect.ClassTag;

class SparkQueensTest {
  @BeforeAll
  static void beQuiet() {
    Logging.quiet();
  }

  @Test
  void countsUnderTheJavaSerialiserAndLeavesTheContextRunning() {
    try (JavaSparkContext context = new JavaSparkContext(conf())) {
      for (int n = 1; n <= 8; n++) {
        assertThat(SparkQueens.count(context, Board.plain(n))).isEqualTo(Published.all(n));
        assertThat(SparkQueens.countUnique(context, Board.plain(n))).isEqualTo(Published.unique(n));
      }
    }
  }

  @Test
  void storesResumesAndAuditsOnTheCallersContext(@TempDir Path path) {
    Folder folder = Folder.of(path);
    try (JavaSparkContext context = new JavaSparkContext(conf())) {
      AtomicInteger jobs = new AtomicInteger();
      Runnable requireANewJob =
          () ->
              assertThat(context.sc().dagScheduler().numTotalJobs())
                  .isGreaterThan(jobs.getAndIncrement());

      CountResult half =
          SparkQueens.counting(context, 13).depth(2).shard(1, 2).checkpoint(folder).run();
      assertThat(half.count()).isEmpty();
      requireANewJob.run();

      List<CountProgress> seen = new ArrayList<>();
      CountResult whole = SparkQueens.resuming(context, folder).onProgress(seen::add).run();
      assertThat(whole.count().orElseThrow()).isEqualTo(Published.all(13));
      assertThat(whole.unitsResumed()).isEqualTo(half.coverage().unitsDone());
      assertThat(seen.get(seen.size() - 1).fraction()).isOne();
      requireANewJob.run();

      assertThat(SparkQueens.auditing(context, List.of(folder)).all().run().passed()).isTrue();
      requireANewJob.run();
    }
  }

  @Test
  void countsUnderKryoWithTheRegistrator() {
    try (JavaSparkContext context = new JavaSparkContext(kryoWithRegistrator())) {
      assertThat(SparkQueens.countUnique(context, Board.plain(12))).isEqualTo(1787);
    }
  }

  @Test
  void kryoWithoutTheRegistratorIsAClearError() {
    try (JavaSparkContext context = new JavaSparkContext(kryo())) {
      assertThatIllegalStateException()
          .isThrownBy(() -> SparkQueens.count(context, Board.plain(8)))
          .withMessageContaining("Add nqueens.spark.QueensRegistrator to spark.kryo.registrator");
    }
  }

  @Test
  @Timeout(120)
  void batchesOfTasksShareTheirCountersAndReportEachBlockOnceWithNoBarrierBetweenThem() {
    // One task waits for a result of the second batch, which a barrier would never let start.
    Plan real = Count.of(Board.plain(22)).main();
    CompletableFuture<Void> secondBatchRuns = new CompletableFuture<>();
    AtomicBoolean first = new AtomicBoolean(true);
    StandInPlan plan =
        new StandInPlan(
            real,
            unit -> {
              if (first.getAndSet(false)) {
                secondBatchRuns.join();
              }
              return unit;
            });
    Totals totals = new Totals(Count.of(List.of(plan)), any -> new Ledger());
    long[] tallies = {0};
    AtomicInteger reports = new AtomicInteger();
    try (Session session =
        Session.start("local[2]", "test", false, note -> {}, Cancellation.NEVER)) {
      new SparkRunner(session)
          .run(
              totals.missing(Shard.WHOLE),
              new RunSettings(RunSettings.Counter.QUICKEST, 4200, false),
              report -> {
                totals.ledger(Target.ALL).add(report);
                tallies[0] += report.tallies().size();
                if (reports.incrementAndGet() == SparkRunner.BATCH) {
                  secondBatchRuns.complete(null);
                }
              });
    }
    assertThat(tallies[0]).isEqualTo(plan.size()).isGreaterThan(4200);
    assertThat(totals.all().orElseThrow()).isEqualTo(plan.size() * (plan.size() - 1) / 2);
    assertThat(plan.counters().get()).isBetween(1, 2);
  }

  @Test
  void reportSurvivesKryo() {
    SerializerInstance kryo = new KryoSerializer(kryoWithRegistrator()).newInstance();
    ClassTag<Object> tag = ClassTag.apply(Object.class);
    Object report =
        new Report(Target.ALL, List.of(new Tally(3, Long.MAX_VALUE, 9)), "k", "", "hôte", "7");
    assertThat(kryo.deserialize(kryo.serialize(report, tag), tag)).isEqualTo(report);
  }

  private static SparkConf conf() {
    return new SparkConf()
        .setMaster("local[2]")
        .setAppName("test")
        .set("spark.driver.host", "127.0.0.1")
        .set("spark.ui.enabled", "false");
  }

  private static SparkConf kryo() {
    return conf()
        .set("spark.serializer", KryoSerializer.class.getName())
        .set("spark.kryo.registrationRequired", "true");
  }

  private static SparkConf kryoWithRegistrator() {
    return kryo().set("spark.kryo.registrator", QueensRegistrator.class.getName());
  }
}
