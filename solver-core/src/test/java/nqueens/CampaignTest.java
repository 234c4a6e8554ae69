package nqueens;

import static nqueens.ShardStatus.State.ABSENT;
import static nqueens.ShardStatus.State.DONE;
import static nqueens.ShardStatus.State.RUNNING;
import static nqueens.ShardStatus.State.STOPPED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import nqueens.checkpoint.Checkpoint;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.Recorder;
import nqueens.checkpoint.StoredTally;
import nqueens.count.Shard;
import nqueens.count.Tally;
import nqueens.plan.Target;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CampaignTest {
  @TempDir Path folder;
  private final RecordLog log = new RecordLog();
  private int blocks;

  @Test
  void aShardHasStoppedOnceItFallsSilentOrSaysSo() throws IOException {
    Instant before = Instant.now().minusMillis(1);
    CountResult first = Queens.counting(14).shard(1, 3).checkpoint(folder).run();
    Checkpoint stored = Checkpoint.read(List.of(Folder.of(folder)));
    Recorder second = Recorder.open(Folder.of(folder), stored, stored.count(), new Shard(2, 3));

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

    Clock later = Clock.offset(Clock.systemUTC(), Duration.ofMinutes(10));
    Campaign silent = new StoredCount(List.of(Folder.of(folder)), false).campaign(later);
    assertThat(silent.shards())
        .extracting(ShardStatus::state)
        .containsExactly(DONE, STOPPED, ABSENT);
    assertThat(silent.rate()).isEmpty();
    assertThat(silent.expectedEnd()).isEmpty();

    second.close();
    assertThat(Queens.campaign(folder).shards()).isEqualTo(silent.shards());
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

  /**
   * Keeps some cores at work between two minutes, on blocks of five minutes that are read twice.
   */
  private void work(int cores, int fromMinute, int toMinute) {
    for (int minute = fromMinute + 5; minute <= toMinute; minute += 5) {
      for (int core = 0; core < cores; core++) {
        StoredTally record =
            new StoredTally(
                Target.ALL,
                new Tally(blocks++, 0, 300_000_000),
                "kernel",
                "host",
                "file",
                "",
                Optional.of(Shard.WHOLE),
                Optional.of(Instant.ofEpochSecond(60L * minute)),
                "1.0.0",
                false,
                false);
        log.add(record);
        log.add(record);
      }
    }
  }
}
