package nqueens.operation;

import static java.util.stream.Collectors.joining;
import static nqueens.ShardStatus.State.ABSENT;
import static nqueens.ShardStatus.State.DONE;
import static nqueens.ShardStatus.State.RUNNING;
import static nqueens.ShardStatus.State.STOPPED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import nqueens.Campaign;
import nqueens.CountResult;
import nqueens.HostStatus;
import nqueens.Queens;
import nqueens.ShardStatus;
import nqueens.board.Board;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.Journal;
import nqueens.checkpoint.SimulatedCampaign;
import nqueens.checkpoint.Snapshot;
import nqueens.count.Blocks;
import nqueens.count.Count;
import nqueens.count.Shard;
import nqueens.plan.Plan;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CampaignTest {
  private static final Plan PLAN = Count.of(Board.plain(18)).main();
  private static final Instant NOW = Instant.parse("2027-01-01T00:00:00Z");

  @TempDir Path folder;
  private final RecordLog log = new RecordLog();

  @Test
  void aShardHasStoppedOnceItFallsSilentOrSaysSo() throws IOException {
    Instant before = Instant.now().minusMillis(1);
    CountResult first = Queens.counting(14).shard(1, 3).checkpoint(folder).run();
    Snapshot stored = Snapshot.read(List.of(Folder.of(folder)));
    Count count = stored.count(false).orElseThrow();
    Journal second = new Journal(stored, new Shard(2, 3), true);
    second.start(count);

    Campaign now = Queens.campaign(folder);
    assertThat(now.shards()).extracting(ShardStatus::state).containsExactly(DONE, RUNNING, ABSENT);
    assertThat(now.shards().get(0).unitsDone()).isEqualTo(first.coverage().unitsDone());
    assertThat(now.shards().stream().mapToLong(ShardStatus::unitsTotal).sum())
        .isEqualTo(first.coverage().unitsTotal());
    assertThat(now.shards().stream().mapToDouble(ShardStatus::coreSecondsLeft).sum())
        .isCloseTo(first.coverage().coreSecondsLeft(), within(1e-9));
    assertThat(now.lastRecord().orElseThrow()).isBetween(before, Instant.now());
    assertThat(now.expectedEnd().orElseThrow()).isAfterOrEqualTo(now.lastRecord().orElseThrow());
    assertThat(now.hosts())
        .extracting(HostStatus::records)
        .containsExactly(first.coverage().unitsDone());

    Instant later = Instant.now().plus(Duration.ofMinutes(10));
    Campaign silent = Survey.read(stored.folders(), false, later).campaign();
    assertThat(silent.shards())
        .extracting(ShardStatus::state)
        .containsExactly(DONE, STOPPED, ABSENT);
    assertThat(silent.rate()).isEmpty();
    assertThat(silent.expectedEnd()).isEmpty();

    second.stop();
    assertThat(Queens.campaign(folder).shards()).isEqualTo(silent.shards());
  }

  /**
   * A run is a shard and, unless it is done, a star if it runs or a dash if it has stopped half
   * way.
   */
  @ParameterizedTest
  @CsvSource({
    "1/3 3/3 2/6 5/6, 2/3",
    "1/3 3/3 2/3:1/2, 2/3:2/2",
    "1/3 3/3 2/3- 2/3:1/2, 2/3:2/2",
    "1/3 2/3:1/2* 2/3:2/2:1/3-, 2/3:2/2:1/3 2/3:2/2:2/3 2/3:2/2:3/3 3/3",
    "1/3 3/3 2/3* 2/3:1/2- 2/6, ''",
    "1/1- 1/2, 2/2",
    "1/1-, 1/1"
  })
  void oneListHoldsWhatIsMissing(String runs, String wanted) throws IOException {
    assertThat(
            campaignOf(folder, runs).toSubmit().stream().map(Shard::toString).collect(joining(" ")))
        .isEqualTo(wanted);
  }

  @Test
  void anyMixOfSplitsGetsShardsThatDoNotOverlapAndLeaveNothingOut() throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    for (int trial = 0; trial < 60; trial++) {
      Map<Shard, String> runs = new TreeMap<>();
      for (int run = random.nextInt(6); run >= 0; run--) {
        Shard shard = Shard.WHOLE;
        for (int level = random.nextInt(3); level >= 0; level--) {
          int parts = 1 + random.nextInt(3);
          shard = shard.part(1 + random.nextInt(parts), parts);
        }
        runs.put(shard, List.of("", "*", "-").get(random.nextInt(3)));
      }
      BitSet open = Shard.WHOLE.of(PLAN);
      runs.forEach(
          (shard, end) ->
              shard.of(PLAN).stream()
                  .limit(shard.of(PLAN).cardinality() / (end.equals("-") ? 2 : 1))
                  .forEach(open::clear));
      String words =
          runs.keySet().stream().map(shard -> shard + runs.get(shard)).collect(joining(" "));

      BitSet advised = new BitSet();
      for (Shard shard : campaignOf(folder.resolve("" + trial), words).toSubmit()) {
        assertThat(shard.of(PLAN).intersects(advised)).as(words).isFalse();
        assertThat(shard.of(PLAN).intersects(open)).as(words).isTrue();
        advised.or(shard.of(PLAN));
      }
      open.andNot(advised);
      assertThat(open.isEmpty()).as(words).isTrue();
    }
  }

  @Test
  void historyAndMapAddUpToTheProgress() throws IOException {
    SimulatedCampaign runs = new SimulatedCampaign(folder, PLAN, NOW);
    runs.run("1/4", "alder").audited(0.5).speed(2).write(1);
    runs.run("2/4", "birch").upTo(0.5).write(1);
    runs.run("3/4", "cedar").distrusted().silentFor(Duration.ofHours(1)).write(1);
    Survey survey = Survey.read(List.of(Folder.of(folder)), false, NOW);
    double done = survey.campaign().status().coverage().workDone();

    assertThat(survey.campaign().hosts().get(0).speed()).isCloseTo(2, within(0.01));
    List<Survey.Moment> history = survey.history(10);
    assertThat(history.get(0).workDone()).isZero();
    assertThat(history.get(10).time()).isEqualTo(NOW);
    assertThat(history.get(10).workDone()).isCloseTo(done, within(1e-9));

    Map<Survey.State, Double> shares = new EnumMap<>(Survey.State.class);
    survey
        .map(20)
        .forEach(
            stretch ->
                stretch
                    .shares()
                    .forEach((state, share) -> shares.merge(state, share, Double::sum)));
    assertThat(shares.get(Survey.State.AUDITED) + shares.get(Survey.State.DONE))
        .isCloseTo(done, within(1e-9));
    assertThat(shares.get(Survey.State.DOUBTED)).isCloseTo(shareOf("3/4"), within(1e-9));
    assertThat(shares.get(Survey.State.MISSING)).isCloseTo(shareOf("4/4"), within(1e-9));
    assertThat(shares.get(Survey.State.RUNNING))
        .isCloseTo(shareOf("1/4") + shareOf("2/4") - done, within(1e-9));
  }

  private static double shareOf(String shard) {
    return new Blocks(PLAN).cost(Shard.parse(shard).of(PLAN)) / PLAN.cost(0, PLAN.size());
  }

  private static Campaign campaignOf(Path parent, String runs) throws IOException {
    SimulatedCampaign campaign = new SimulatedCampaign(parent, PLAN, NOW);
    for (String run : runs.split(" ")) {
      String shard = run.replaceAll("[*-]", "");
      campaign
          .run(shard, "alder")
          .upTo(run.equals(shard) ? 1 : 0.5)
          .silentFor(Duration.ofHours(run.endsWith("*") ? 0 : 1))
          .write(1);
    }
    return Survey.read(List.of(Folder.of(parent)), false, NOW).campaign();
  }

  @Test
  void theRateIsThatSinceTheLastBreak() {
    work(2, 0, 30);
    work(10, 40, 50);
    assertThat(log.recentRate().orElseThrow()).isCloseTo(10, within(1e-6));
  }

  @Test
  void theRateIsThatOfTheLastHour() {
    work(50, 0, 60);
    work(2, 60, 90);
    work(4, 90, 120);
    assertThat(log.recentRate().orElseThrow()).isCloseTo(3, within(1e-6));
  }

  /** Keeps some cores at work between two minutes, on blocks of five minutes. */
  private void work(int cores, int fromMinute, int toMinute) {
    for (int minute = fromMinute + 5; minute <= toMinute; minute += 5) {
      for (int core = 0; core < cores; core++) {
        log.addSpan(Instant.ofEpochSecond(60L * minute), 300);
      }
    }
  }
}
