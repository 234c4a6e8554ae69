package nqueens.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import nqueens.AuditResult;
import nqueens.CountListener;
import nqueens.FaultyRunner;
import nqueens.Queens;
import nqueens.RepairException;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.count.Engine;
import nqueens.plan.Target;
import org.junit.jupiter.api.Test;

class RepairTest {
  private static final Board BOARD = Board.plain(10).with(List.of(), List.of(new Square(0, 1)));

  @Test
  void aFailureAtAnyStepChangesNoFileAndIsSaidWithTheMismatch() {
    MemoryFolder counted = spoiled();
    for (int failAt = 0; ; failAt++) {
      MemoryFolder folder = new MemoryFolder(new TreeMap<>(counted.files));
      AtomicInteger stepsLeft = new AtomicInteger(failAt);
      folder.hook =
          step -> {
            if (step.matches("create|write|close") && stepsLeft.getAndDecrement() <= 0) {
              throw new IOException("No space left on device");
            }
          };
      Throwable failure = catchThrowable(Queens.auditing(List.of(folder)).all().repair(true)::run);
      assertThat(folder.files).containsAllEntriesOf(counted.files);
      if (failure == null) {
        assertThat(failAt).isEqualTo(6);
        assertThat(Queens.status(List.of(folder)).count()).isEmpty();
        return;
      }
      AuditResult found = ((RepairException) failure).result();
      assertThat(found.isRepaired()).isFalse();
      assertThat(found.mismatches())
          .singleElement()
          .matches(wrong -> wrong.notStored().isPresent());
      assertThat(Queens.campaign(List.of(folder)).status().coverage().damage()).isEmpty();
    }
  }

  @Test
  void aFileThatMayNotBeReadStopsATotalButNotARepair() {
    MemoryFolder folder = spoiled();
    String listedFirst = "tallies-0-0.tsv";
    folder.files.put(listedFirst, new byte[] {1});
    folder.unreadable.add(listedFirst);

    assertThatThrownBy(() -> Queens.status(List.of(folder))).hasMessageContaining(listedFirst);
    assertThatThrownBy(Queens.auditing(List.of(folder)).all().repair(true)::run)
        .isInstanceOf(RepairException.class)
        .hasMessageContainingAll("move out", listedFirst);

    folder.files.remove(listedFirst);
    assertThat(Queens.status(List.of(folder)).count()).isEmpty();
    assertThat(Queens.resuming(folder).run().count()).contains(Queens.count(BOARD));
  }

  @Test
  void anAuditGoesOnWhereItCannotStore() {
    MemoryFolder folder = new MemoryFolder();
    Queens.counting(10).checkpoint(folder).run();
    folder.hook =
        step -> {
          if (step.equals("create")) {
            throw new IOException("read-only");
          }
        };
    List<IOException> notes = new ArrayList<>();
    CountListener listener =
        new CountListener() {
          @Override
          public void auditNotStored(IOException failure) {
            notes.add(failure);
          }
        };
    AuditResult audit = Queens.auditing(List.of(folder)).store(true).listener(listener).run();
    assertThat(audit.passed()).isTrue();
    assertThat(audit.coverage().unitsConfirmed()).isZero();
    assertThat(notes).hasSize(1);
  }

  private static MemoryFolder spoiled() {
    MemoryFolder folder = new MemoryFolder();
    Queens.counting(BOARD)
        .engine(Engine.PARITY)
        .checkpoint(folder)
        .runner(new FaultyRunner(Target.ALL, 2, 8))
        .run();
    return folder;
  }
}
