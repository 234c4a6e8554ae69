package nqueens.parity.counter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import nqueens.Published;
import nqueens.board.Board;
import nqueens.board.RandomBoards;
import nqueens.parity.CountedBy;
import nqueens.parity.ParityPlan;
import nqueens.parity.lines.Columns;
import nqueens.parity.lines.Lines;
import nqueens.parity.lines.RowGrid;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The vector width is fixed when a JVM starts, so each case of it has a JVM of its own. */
class KernelChoiceTest {
  private static final String VECTORS = "--add-modules=jdk.incubator.vector";

  private static List<Long> audited = List.of();

  /** Prints the kernel, a total, units of each kind, and large classes. */
  static final class Values {
    private Values() {}

    public static void main(String[] args) {
      UnitCounter counter = CountedBy.VECTOR.counter(CountedBy.plain(8), CountedBy.MEMORY);
      System.out.println(counter.kernel() + " " + counter.fallbackReason().orElse("as asked"));
      System.out.println(values(CountedBy.VECTOR));
    }
  }

  /** Counts one matrix until that allocates next to nothing, and prints whether it came to that. */
  static final class Allocation {
    private static final int MAX_ROUNDS = 5000;

    /** A round has thousands of probes, and an emulated one allocates some hundred bytes. */
    private static final int MAX_BYTES = 10_000;

    private Allocation() {}

    public static void main(String[] args) {
      int[] sets = Lines.subsets(10, 5).filter(set -> set % 5 == 0).toArray();
      Board board = Board.plain(20);
      CellLayout layout =
          new CellLayout(board, new RowGrid(sets, sets, new int[sets.length], 0), 0);
      KernelChoice kernel = KernelChoice.fastest(0);
      PairCounter pairs = new PairCounter(board, kernel, CountedBy.MEMORY);
      ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
      long bytes = Long.MAX_VALUE;
      for (int round = 0; round < MAX_ROUNDS && bytes > MAX_BYTES; round++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        pairs.count(layout, Columns.of(0b1100100011, 0b1010010011), Cancellation.NEVER);
        bytes = threads.getCurrentThreadAllocatedBytes() - before;
      }
      System.out.println(kernel.name() + " allocates: " + (bytes > MAX_BYTES));
    }
  }

  /**
   * A clock by which a round of the scalar kernel takes 10 ms, and one of the rival what is set.
   */
  private static final class RaceClock implements LongSupplier {
    private static final long SCALAR_MILLIS = 10;

    private long now;
    private long nextMillis = SCALAR_MILLIS;

    @Override
    public long getAsLong() {
      now += Duration.ofMillis(nextMillis).toNanos();
      nextMillis = SCALAR_MILLIS;
      return now;
    }

    /** Returns a kernel that is slow until it is compiled, at some time on this clock. */
    KernelChoice rival(Duration compiledAt, long compiledMillis) {
      PieceKernel timed =
          new ScalarKernel.Pieces() {
            @Override
            public void count(Tile tile, PairTables tables, Sieve sieve, Cells cells) {
              nextMillis = now < compiledAt.toNanos() ? 100 * SCALAR_MILLIS : compiledMillis;
            }
          };
      return new KernelChoice(
          timed, new ScalarKernel.Shades(), new ScalarRegionKernel(), new Aligned(0));
    }
  }

  private static List<Long> values(CountedBy countedBy) {
    ParityPlan plan = CountedBy.plain(16);
    UnitCounter counter = countedBy.counter(plan, CountedBy.MEMORY);
    return List.of(
        countedBy.total(CountedBy.plain(12), CountedBy.MEMORY),
        counter.count(plan.size() / 3, Cancellation.NEVER),
        counter.count(plan.size() * 3 / 4, Cancellation.NEVER),
        countedBy.total(CountedBy.plain(11, CountedBy.rules(7, 1, 1, 9)), CountedBy.MEMORY),
        countedBy.total(CountedBy.plain(11, CountedBy.rules(6, 1, 1, 9)), CountedBy.BY_REGION),
        countedBy.total(CountedBy.plain(9), CountedBy.tuning(2, 2, 0)),
        countedBy.total(CountedBy.plain(10), CountedBy.tuning(1, 2, 0)),
        countedBy.total(CountedBy.plain(10), CountedBy.tuning(3, 2, 0)),
        countedBy.total(
            CountedBy.plan(RandomBoards.nearlySolved(new Random(5), 32, 7)), CountedBy.MEMORY));
  }

  @BeforeAll
  static void audit() {
    audited = values(CountedBy.AUDITOR);
  }

  @ParameterizedTest
  @ValueSource(ints = {128, 256, 512})
  void everyWidthGivesTheAuditorsValues(int bits) throws Exception {
    assertThat(audited).startsWith(Published.all(12)).doesNotContain(0L);
    assertThat(run(Values.class, VECTORS, "-Dnqueens.test.vectorBits=" + bits))
        .contains("vector-" + bits + " as asked", audited.toString());
  }

  @Test
  void saysWhenTheModuleIsMissing() throws Exception {
    assertThat(run(Values.class))
        .contains("scalar The slower", "--add-modules jdk.incubator.vector")
        .contains(audited.toString());
  }

  @Test
  void saysWhenTheCompilerIsOff() throws Exception {
    assertThat(run(Values.class, VECTORS, "-XX:TieredStopAtLevel=1"))
        .contains("scalar The slower", "compiler");
  }

  /** With -Xbatch the thread waits for the JIT, so a busy machine changes nothing. */
  @Test
  void theJitKeepsTheVectorsOffTheHeap() throws Exception {
    assertThat(run(Allocation.class, VECTORS, "-Xbatch")).contains("vector-", "allocates: false");
  }

  @ParameterizedTest
  @CsvSource({
    "PT0S, 9, true",
    "PT7S, 9, true",
    "PT7S, 10, false",
    "PT7S, 50, false",
    "PT11S, 1, false"
  })
  void aKernelWinsTheRaceIfItIsQuickerOnceCompiledInTime(
      Duration compiledAt, long millis, boolean wins) {
    RaceClock clock = new RaceClock();
    Duration allowed = Duration.ofSeconds(10);
    assertThat(
            new KernelRace(() -> clock.now, clock)
                .beatsScalar(clock.rival(compiledAt, millis), allowed))
        .isEqualTo(wins);
    assertThat(Duration.ofNanos(clock.now).compareTo(allowed) < 0)
        .as("ended early")
        .isEqualTo(wins);
  }

  @ParameterizedTest
  @CsvSource({
    "OpenJDK 64-Bit Server VM, amd64, 17, UseAVX, 2, true, ''",
    "OpenJDK 64-Bit Server VM, amd64, 21, UseAVX, 1, true, AVX2",
    "OpenJDK 64-Bit Server VM, amd64, 21, TieredStopAtLevel, 3, true, compiler",
    "OpenJDK 64-Bit Server VM, aarch64, 17, UseSVE, 0, true, ''",
    "OpenJDK 64-Bit Server VM, aarch64, 17, UseSVE, 1, true, SVE",
    "OpenJDK 64-Bit Server VM, aarch64, 21, UseSVE, 2, true, ''",
    "OpenJDK 64-Bit Server VM, amd64, 21, UseJVMCICompiler, true, false, ''",
    "OpenJDK 64-Bit Server VM, ppc64le, 21, UseSVE, '', false, ''",
    "Eclipse OpenJ9 VM, amd64, 17, UseAVX, '', false, ''"
  })
  void knowsWhichJvmsCompileVectors(
      String name, String arch, int release, String flag, String value, boolean known, String why) {
    Jvm jvm = new Jvm(name, "mixed mode", arch, release, asked -> asked.equals(flag) ? value : "");
    assertThat(jvm.isKnown()).isEqualTo(known);
    assertThat(jvm.obstacle().isEmpty()).isEqualTo(why.isEmpty());
    assertThat(jvm.obstacle().orElse("")).contains(why);
  }

  /** An array of longs starts at byte 16 either way. */
  @ParameterizedTest
  @CsvSource({"17, '', 16", "25, false, 16", "25, true, 12"})
  void cellsStartAtACacheLine(int release, String compactHeaders, int headerBytes) {
    Jvm jvm = new Jvm("", "", "", release, flag -> compactHeaders);
    assertThat(headerBytes + Short.BYTES * Aligned.shortStart(jvm)).isEqualTo(64);
  }

  private static String run(Class<?> program, String... options)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-XX:+UseSerialGC");
    command.addAll(List.of(options));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), program.getName()));

    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
