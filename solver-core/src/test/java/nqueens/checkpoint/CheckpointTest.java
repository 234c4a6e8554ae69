package nqueens.checkpoint;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import nqueens.board.Board;
import nqueens.board.Square;
import nqueens.count.Count;
import nqueens.count.Engine;
import nqueens.count.Ledger;
import nqueens.count.Report;
import nqueens.count.Shard;
import nqueens.count.Tally;
import nqueens.plan.Target;
import org.junit.jupiter.api.Test;

class CheckpointTest {
  private static final Count COUNT = Count.atDepth(Board.plain(16), 2);

  private final MemoryFolder folder = new MemoryFolder();

  @Test
  void killAtAnyStepLosesNothingThatWasStored() throws IOException {
    AtomicInteger stored = new AtomicInteger();
    Set<String> steps = new HashSet<>();
    Journal journal = open(folder);
    folder.hook =
        step -> {
          // A kill leaves the files as they are at this moment.
          MemoryFolder left = new MemoryFolder(new TreeMap<>(folder.files));
          assertThat(blocks(left)).as("killed before " + step).containsAll(upTo(stored.get()));
          steps.add(step);
        };
    for (int block = 0; block < 70; block++) {
      store(journal, block);
      stored.incrementAndGet();
    }
    assertThat(steps).contains("create", "write", "close", "read", "delete");
    assertThat(folder.files).as("the plans, 64 merged records and 6 more").hasSize(8);
  }

  @Test
  void failureAtAnyStepIsReportedAndKeepsWhatWasStored() throws IOException {
    for (int failing = 0; failing < 24; failing++) {
      MemoryFolder disk = new MemoryFolder();
      Journal journal = open(disk);
      store(journal, IntStream.range(0, 7).toArray());
      AtomicInteger stepsLeft = new AtomicInteger(failing);
      disk.hook =
          step -> {
            if (stepsLeft.getAndDecrement() == 0) {
              throw new IOException("No space left on device");
            }
          };
      assertThatThrownBy(() -> store(journal, 7)).hasRootCauseMessage("No space left on device");
      assertThat(blocks(disk)).containsAll(upTo(7));
      assertThat(read(disk).damage()).isEmpty();
    }
  }

  @Test
  void mergeDeletesNothingIfItsCopyReadsBackWrong() throws IOException {
    Journal journal = open(folder);
    store(journal, IntStream.range(0, 7).toArray());
    String merged = folder.list().get(0).replace("000000.tsv", "000009.tsv");
    folder.hook = step -> folder.files.computeIfPresent(merged, (name, bytes) -> new byte[1]);
    assertThatThrownBy(() -> store(journal, 7)).rootCause().hasMessageContaining("reads back");
    assertThat(blocks(folder)).isEqualTo(upTo(8));
    assertThat(folder.files).doesNotContainKey(merged);
  }

  @Test
  void readerFindsRecordsThatAMergeMovesUnderIt() throws IOException {
    for (int moment = 0; moment < 9; moment++) {
      MemoryFolder writer = new MemoryFolder();
      Journal journal = open(writer);
      store(journal, IntStream.range(0, 7).toArray());
      MemoryFolder reader = new MemoryFolder(writer.files);
      AtomicInteger stepsLeft = new AtomicInteger(moment);
      reader.hook =
          step -> {
            if (stepsLeft.getAndDecrement() == 0) {
              store(journal, 7);
            }
          };
      assertThat(blocks(reader)).isEqualTo(upTo(8));
    }
  }

  @Test
  void twoDriversMayMergeTheSameFiles() throws IOException {
    for (int moment = 0; moment < 24; moment++) {
      MemoryFolder first = new MemoryFolder();
      Journal one = open(first);
      store(one, IntStream.range(0, 7).toArray());
      AtomicInteger stepsLeft = new AtomicInteger(moment);
      first.hook =
          step -> {
            if (stepsLeft.getAndDecrement() == 0) {
              store(open(new MemoryFolder(first.files)), 7, 8);
            }
          };
      store(one, 7);
      assertThat(blocks(first)).isEqualTo(upTo(9));
    }
  }

  @Test
  void filesStayFewHoweverOftenTheDriverRestarts() throws IOException {
    for (int start = 0; start < 100; start++) {
      store(open(folder), IntStream.range(5 * start, 5 * start + 5).toArray());
    }
    assertThat(blocks(folder)).isEqualTo(upTo(500));
    assertThat(folder.files).hasSizeLessThan(3 * TallyWriter.FAN_IN);
  }

  @Test
  void filesStayFewIfManyRunsStoreNothing() throws IOException {
    for (int shard = 1; shard <= 40; shard++) {
      Journal journal = open(folder, new Shard(shard, 40));
      store(journal, shard % 5 == 0 ? new int[] {shard} : new int[0]);
      journal.stop();
    }
    assertThat(read(folder).latestStops(COUNT)).hasSize(40);
    assertThat(folder.files).hasSizeLessThan(2 * TallyWriter.FAN_IN);
  }

  @Test
  void anyDamagedByteIsReportedAndCostsAtMostTwoRecords() throws IOException {
    store(open(folder), IntStream.range(0, 8).toArray());
    for (Map.Entry<String, byte[]> file : folder.files.entrySet()) {
      byte[] bytes = file.getValue();
      for (int at = 0; at < bytes.length; at++) {
        bytes[at] ^= 1;
        assertThat(read(folder).damage()).singleElement().asString().contains(file.getKey());
        assertThat(blocks(folder)).hasSizeGreaterThanOrEqualTo(6);
        bytes[at] ^= 1;
      }
    }
  }

  @Test
  void anyOtherDigitInTheFirstLineIsDamageAndCostsNoRecord() throws IOException {
    store(open(folder), 0);
    String name = folder.list().get(1);
    for (char digit : "012456789".toCharArray()) {
      folder.files.get(name)["queens-checkpoint ".length()] = (byte) digit;
      assertThat(read(folder).damage()).singleElement().asString().contains(name);
      assertThat(blocks(folder)).isEqualTo(upTo(1));
    }
  }

  @Test
  void aTornFileIsNewerOnlyIfItNamesALaterFormat() throws IOException {
    open(folder);
    for (String format : List.of("0", "00", "03")) {
      folder.files.put(
          "tallies-x.tsv", ("queens-checkpoint " + format + "\nall").getBytes(ISO_8859_1));
      assertThat(read(folder).damage()).singleElement().asString().contains("tallies-x.tsv");
    }
    folder.files.put("tallies-x.tsv", "queens-checkpoint 4\nall".getBytes(ISO_8859_1));
    assertThatThrownBy(() -> read(folder)).hasMessageContaining("Use a newer release");
  }

  @Test
  void aMergedFileKeepsTheShardOfEachRun() throws IOException {
    store(open(folder), 0, 1, 2, 3);
    Shard large = new Shard(1, Integer.MAX_VALUE);
    store(open(folder, large), 4, 5, 6, 7);
    folder.files.keySet().removeIf(name -> name.endsWith("000000.tsv"));
    assertThat(folder.files).hasSize(1);
    assertThat(read(folder).latestStarts(COUNT)).containsOnlyKeys(Shard.WHOLE, large);
  }

  @Test
  void fileCutAnywhereIsReported() throws IOException {
    store(open(folder), IntStream.range(0, 8).toArray());
    String name = folder.list().get(1);
    byte[] whole = folder.files.get(name);
    for (int length = 0; length < whole.length - 1; length++) {
      folder.files.put(name, Arrays.copyOf(whole, length));
      assertThat(read(folder).damage()).hasSize(1);
      assertThat(blocks(folder)).isSubsetOf(upTo(8));
    }
  }

  @Test
  void recordThatFitsNoPlanIsDamageEvenWithItsChecksum() throws IOException {
    open(folder);
    String key = StoredPlan.of(COUNT.main()).key();
    List<String> records =
        List.of(
            CheckedLine.of("all", key, "99999999", "1", "1", "1.0.0", "k", "h"),
            CheckedLine.of("all", key, "-1", "1", "1", "1.0.0", "k", "h"),
            CheckedLine.of("all", key, "0", "-5", "1", "1.0.0", "k", "h"),
            CheckedLine.of("all", key, "0", "x", "1", "1.0.0", "k", "h"),
            CheckedLine.of("all", "00000000", "0", "1", "1", "1.0.0", "k", "h"),
            CheckedLine.of("all", key, "0", "1", "1", "1.0.0", "k", "h", "", "3/2", "1"),
            CheckedLine.of("all", key, "0", "1", "1", "1.0.0", "k", "h", "", "1/2", "noon"),
            CheckedLine.of("all", key));
    List<String> headers =
        List.of(CheckedLine.of("plan", "n=x"), CheckedLine.of("start", "1", "1"));
    folder.write("tallies-x.tsv", TallyFile.encode(headers, records));
    assertThat(read(folder).damage()).singleElement().asString().contains("10 torn or damaged");
    assertThat(blocks(folder)).isEmpty();
  }

  @Test
  void lineEndsMayBecomeThoseOfWindows() throws IOException {
    store(open(folder), 0, 1);
    folder.files.replaceAll(
        (name, bytes) -> new String(bytes, ISO_8859_1).replace("\n", "\r\n").getBytes(ISO_8859_1));
    assertThat(read(folder).damage()).isEmpty();
    assertThat(blocks(folder)).isEqualTo(upTo(2));
  }

  @Test
  void ofTwoCountsThatStartTogetherTheLaterGivesWay() throws IOException {
    Snapshot empty = read(folder);
    open(folder);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Journal(empty, Shard.WHOLE, true).start(Count.of(Board.plain(9))));
    assertThat(read(folder).mainPlan(false)).contains(COUNT.main().id());
  }

  @Test
  void everyKindOfConstraintIsStored() {
    Board board =
        new Board(9, List.of(new Square(0, 8)), List.of(new Square(2, 3)), List.of(0), List.of(1));
    StoredPlan plan = StoredPlan.of(Count.of(board, Engine.PARITY).main());
    assertThat(plan.line()).contains("queens=1,9\tblocked=3,4\tsums=2\tdifferences=-7\t");
    assertThat(StoredPlan.parse(plan.line())).isEqualTo(plan);
  }

  private static Journal open(Folder folder) throws IOException {
    return open(folder, Shard.WHOLE);
  }

  private static Journal open(Folder folder, Shard shard) throws IOException {
    Journal journal = new Journal(read(folder), shard, true);
    journal.start(COUNT);
    return journal;
  }

  private static Snapshot read(Folder folder) throws IOException {
    return Snapshot.read(List.of(folder));
  }

  /** Stores each block in a file of its own. */
  private static void store(Journal journal, int... blocks) throws IOException {
    for (int block : blocks) {
      List<Tally> tallies = List.of(new Tally(block, 1000 + block, 5));
      Report report = new Report(Target.ALL, tallies, "kernel", "", "a\thost\n", "");
      journal.add(journal.stamp(COUNT.main(), report, tallies.get(0), StoredTally.Kind.RECORD));
      journal.flush();
    }
  }

  /** Returns the stored blocks, and checks their values. */
  private static List<Integer> blocks(Folder folder) throws IOException {
    Snapshot stored = read(folder).with(COUNT);
    assertThat(stored.of(COUNT.main()).disputed().stream()).isEmpty();
    Ledger ledger = stored.totals(COUNT).ledger(Target.ALL);
    List<Integer> blocks = ledger.known().stream().boxed().toList();
    assertThat(ledger.sum()).isEqualTo(blocks.stream().mapToLong(block -> 1000 + block).sum());
    return blocks;
  }

  private static List<Integer> upTo(int end) {
    return IntStream.range(0, end).boxed().toList();
  }
}
