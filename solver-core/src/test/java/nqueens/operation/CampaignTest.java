package nqueens.operation;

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
import java.util.List;
import nqueens.Campaign;
import nqueens.CountResult;
import nqueens.HostStatus;
import nqueens.Queens;
import nqueens.ShardStatus;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.Journal;
import nqueens.checkpoint.Snapshot;
import nqueens.count.Count;
import nqueens.count.Shard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CampaignTest {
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
