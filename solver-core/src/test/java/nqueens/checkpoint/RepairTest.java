package nqueens.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import nqueens.AuditResult;
import nqueens.CountListener;
import nqueens.Queens;
import nqueens.plan.Target;
import org.junit.jupiter.api.Test;

class RepairTest {
  private static final Predicate<StoredTally> ODD = record -> record.tally().block() % 2 == 1;

  @Test
  void aCrashAtAnyStepLosesNothing() throws IOException {
    MemoryFolder counted = new MemoryFolder();
    Queens.counting(12).checkpoint(counted).run();
    BitSet all = stored(counted);
    BitSet even = new BitSet();
    all.stream().filter(block -> block % 2 == 0).forEach(even::set);
    for (int crashAt = 0; ; crashAt++) {
      MemoryFolder folder = new MemoryFolder(new TreeMap<>(counted.files));
      Checkpoint read = Checkpoint.read(List.of(folder));
      AtomicInteger stepsLeft = new AtomicInteger(crashAt);
      folder.hook =
          step -> {
            if (stepsLeft.getAndDecrement() <= 0) {
              throw new IOException("power cut");
            }
          };
      boolean crashed = catchThrowable(() -> Repair.of(read, ODD)) != null;
      folder.hook = step -> {};
      assertThat(stored(folder).stream()).containsAll(even.stream().boxed().toList());
      for (byte[] original : counted.files.values()) {
        assertThat(folder.files.values()).anyMatch(file -> Arrays.equals(file, original));
      }
      Repair.of(Checkpoint.read(List.of(folder)), ODD);
      assertThat(stored(folder)).isEqualTo(even);
      assertThat(Checkpoint.read(List.of(folder)).damage()).isEmpty();
      if (!crashed) {
        assertThat(crashAt).isGreaterThan(8);
        return;
      }
    }
  }

  @Test
  void aFileThatCannotBeReadStaysAndTheOthersAreRepaired() throws IOException {
    MemoryFolder folder = new MemoryFolder();
    Queens.counting(12).checkpoint(folder).run();
    String listedFirst = "tallies-0-0.tsv";
    folder.files.put(listedFirst, new byte[] {1});
    folder.unreadable.add(listedFirst);
    Checkpoint read = Checkpoint.read(List.of(folder));

    assertThatIOException()
        .isThrownBy(() -> Repair.of(read, ODD))
        .withMessageContainingAll("Move out", listedFirst);
    assertThat(folder.files).containsKey(listedFirst);
    assertThat(stored(folder).stream()).isNotEmpty().allMatch(block -> block % 2 == 0);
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

  private static BitSet stored(Folder folder) throws IOException {
    Checkpoint read = Checkpoint.read(List.of(folder));
    return read.totals(read.count()).ledger(Target.ALL).known();
  }
}
