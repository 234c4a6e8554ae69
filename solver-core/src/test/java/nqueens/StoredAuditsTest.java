package nqueens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import nqueens.board.Board;
import nqueens.count.Count;
import nqueens.count.Runner;
import nqueens.internal.running.Host;
import nqueens.plan.Target;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredAuditsTest {
  private static final int UNITS = (int) Count.of(Board.plain(13)).main().size();

  @TempDir Path folder;

  @Test
  void theLibraryWritesOnlyWhenAsked() {
    Queens.counting(13).checkpoint(folder).run();
    assertThat(Queens.auditing(folder).all().run().coverage().unitsConfirmed()).isZero();
    assertThat(audit().all().run().coverage().unitsConfirmed()).isEqualTo(UNITS);
    assertThat(Queens.auditing(folder).all().run().unitsRecounted()).isEqualTo(UNITS);
  }

  @Test
  void anotherHostsRecordsAreDrawnFirst() {
    long others =
        Queens.counting(13)
            .checkpoint(folder)
            .shard(1, 4)
            .runner(faultyIn(-1))
            .run()
            .coverage()
            .unitsDone();
    Queens.resuming(folder).run();
    assertThat(audit().drawLast(Host.NAME).sample((int) others + 2).run().checks())
        .extracting(TotalCheck::finding)
        .anyMatch(
            finding ->
                finding.matches(
                    "audits confirm %s of .*, %s of them on another host"
                        .formatted(others + 2, others)));
  }

  @Test
  void aWrongRecountIsWhatARepairSetsAside() {
    Queens.counting(13).checkpoint(folder).run();
    assertThat(audit().all().runner(faultyIn(5)).run().passed()).isFalse();
    assertThatThrownBy(() -> Queens.status(folder))
        .hasMessageContainingAll("unit 5", "faulty recounted");

    AuditResult repair = audit().repair(true).run();
    assertThat(repair.unitsRecounted()).isOne();
    assertThat(repair.mismatches()).singleElement().matches(wrong -> wrong.stored().audit());
    assertThat(repair.repair().records()).isOne();
    assertThat(Queens.status(folder).coverage().unitsConfirmed()).isEqualTo(UNITS);
  }

  @Test
  void aHostsRecordsAndRecountsAreAllSetAside() {
    Queens.counting(13).checkpoint(folder).shard(2, 2).run();
    long sound = audit().all().runner(faultyIn(-1)).run().unitsRecounted();
    Queens.resuming(folder).runner(faultyIn(-1)).run();

    AuditResult repair = audit().host("faulty").repair(true).run();
    assertThat(repair.unitsRecounted()).isZero();
    assertThat(repair.repair().records()).isEqualTo(UNITS);
    assertThat(repair.coverage().unitsDone()).isEqualTo(sound);
    assertThat(repair.coverage().unitsConfirmed()).isZero();
  }

  private Auditing audit() {
    return Queens.auditing(folder).store(true).skipConfirmed(true);
  }

  private static Runner faultyIn(int block) {
    return new FaultyRunner(Target.ALL, block, 8);
  }
}
