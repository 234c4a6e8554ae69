package nqueens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CancellationException;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.count.Count;
import nqueens.count.Engine;
import nqueens.count.Runner;
import nqueens.plan.Target;
import nqueens.support.Host;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredAuditsTest {
  private static final int UNITS = (int) Count.of(Board.plain(13)).main().size();

  @TempDir Path folder;

  @Test
  void theLibraryStoresEqualRecountsOnlyWhenAsked() {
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
  void theLibraryStoresAMismatchUnaskedUnlessItIsToldNotTo() {
    Board board = Board.plain(12).with(List.of(), List.of(new Square(0, 1)));
    BigInteger right = Queens.count(board);
    Queens.counting(board).engine(Engine.PARITY).checkpoint(folder).runner(faultyIn(5)).run();

    AuditResult unstored = Queens.auditing(folder).store(false).all().run();
    assertThat(unstored.mismatches())
        .singleElement()
        .matches(wrong -> wrong.notStored().isPresent());
    assertThat(Queens.status(folder).count()).contains(right.add(BigInteger.valueOf(8)));

    AuditResult audit = Queens.auditing(folder).all().run();
    assertThat(audit.mismatches()).singleElement().matches(wrong -> wrong.notStored().isEmpty());
    assertThat(Queens.status(folder).count()).isEmpty();
    assertThat(Queens.resuming(folder).run().count()).contains(right);
  }

  @Test
  void anAuditorThatErrsOnceIsTheOneThatIsDistrusted() {
    Queens.counting(13).checkpoint(folder).run();
    Iterator<Runner> passes = List.of(faultyIn(5), faultyIn(-1)).iterator();

    AuditResult audit =
        audit()
            .all()
            .runner((work, settings, listener) -> passes.next().run(work, settings, listener))
            .run();

    assertThat(audit.mismatches()).singleElement().matches(wrong -> wrong.stored().audit());
    CountResult status = Queens.status(folder);
    assertThat(status.count()).isPresent();
    assertThat(status.coverage().distrusted())
        .extracting(DistrustedHost::host)
        .containsExactly("faulty");
    assertThat(status.coverage().unitsConfirmed()).isZero();
  }

  @Test
  void aMismatchIsStoredBeforeItIsSettled() {
    Queens.counting(13).checkpoint(folder).run();
    CountListener killing =
        new CountListener() {
          @Override
          public void mismatch(AuditMismatch found) {
            assertThatThrownBy(() -> Queens.status(folder))
                .hasMessageContainingAll("unit 5", "faulty recounted");
            throw new CancellationException();
          }
        };
    assertThatThrownBy(audit().all().runner(faultyIn(5)).listener(killing)::run)
        .isInstanceOf(CancellationException.class);

    // The usual counter gave the record, so it cannot speak for it against the auditor.
    assertThat(audit().quick(true).repair(true).run().isRepaired()).isFalse();
    assertThat(audit().repair(true).run().repair().hosts()).containsExactly("faulty");
    assertThat(Queens.status(folder).count()).isPresent();
  }

  @Test
  void aHostThatRepeatsAWrongValueCannotVouchForItself() {
    catchThrowable(Queens.counting(13).checkpoint(folder).runner(faultyIn(5))::run);
    audit().units(List.of("5")).run();

    assertThatThrownBy(Queens.resuming(folder).runner(faultyIn(5))::run)
        .hasMessageContaining("Count on another machine");
    assertThat(Queens.status(folder).coverage().unitsDone()).isZero();
    assertThat(Queens.resuming(folder).run().count()).isPresent();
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
