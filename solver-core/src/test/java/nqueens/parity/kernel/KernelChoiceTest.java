package nqueens.parity.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import nqueens.Published;
import nqueens.board.RandomBoards;
import nqueens.parity.CountedBy;
import nqueens.parity.ParityPlan;
import nqueens.parity.matrix.KernelRace;
import nqueens.parity.units.Rules;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The vector width is fixed when a JVM starts, so each case here has a JVM of its own. */
class KernelChoiceTest {
  private static final String VECTORS = "--add-modules=jdk.incubator.vector";

  /** Prints the kernel, a total, units of each kind, and large classes. */
  public static void main(String[] args) {
    UnitCounter counter = CountedBy.VECTOR.counter(CountedBy.plain(18), CountedBy.MEMORY);
    System.out.println(counter.kernel() + " " + counter.fallbackReason().orElse("as asked"));
    if (args.length == 0) {
      System.out.println(values(CountedBy.VECTOR));
    } else {
      KernelChoice vector = KernelChoice.fastest(new Aligned(0));
      System.out.println("wins: " + KernelRace.beatsScalar(vector, Duration.parse(args[0])));
    }
  }

  private static List<Long> values(CountedBy countedBy) {
    ParityPlan plan = CountedBy.plain(18);
    UnitCounter counter = countedBy.counter(plan, CountedBy.MEMORY);
    return List.of(
        countedBy.total(CountedBy.plain(12), CountedBy.MEMORY),
        counter.count(plan.size() / 3, Cancellation.NEVER),
        counter.count(plan.size() * 3 / 4, Cancellation.NEVER),
        countedBy.total(CountedBy.plain(11, new Rules(7, 1, 1, 9)), CountedBy.MEMORY),
        countedBy.total(CountedBy.plain(10), new Tuning(1, 2, 0)),
        countedBy.total(CountedBy.plain(10), new Tuning(3, 2, 0)),
        countedBy.total(
            CountedBy.plan(RandomBoards.nearlySolved(new Random(5), 32, 7)), CountedBy.MEMORY));
  }

  @ParameterizedTest
  @ValueSource(ints = {128, 256, 512})
  void everyWidthGivesTheAuditorsValues(int bits) throws Exception {
    List<Long> expected = values(CountedBy.AUDITOR);
    assertThat(expected).startsWith(Published.all(12)).doesNotContain(0L);
    assertThat(run(VECTORS, "-Dnqueens.test.vectorBits=" + bits))
        .contains("vector-" + bits + " as asked", expected.toString());
  }

  @Test
  void saysWhenTheModuleIsMissing() throws Exception {
    assertThat(run())
        .contains("scalar The slower", "--add-modules jdk.incubator.vector")
        .contains(values(CountedBy.AUDITOR).toString());
  }

  @Test
  void saysWhenTheCompilerIsOff() throws Exception {
    assertThat(run(VECTORS, "-XX:TieredStopAtLevel=1")).contains("scalar The slower", "compiler");
  }

  @Test
  void aCompiledKernelWinsTheRace() throws Exception {
    assertThat(run(List.of(VECTORS), "PT60S")).contains("vector-", "wins: true");
  }

  @Test
  void anEmulatedKernelLosesTheRace() throws Exception {
    List<String> emulating =
        List.of(VECTORS, "-XX:+UnlockExperimentalVMOptions", "-XX:-EnableVectorSupport");
    assertThat(run(emulating, "PT4S")).contains("vector-", "wins: false");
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

  private static String run(String... options) throws IOException, InterruptedException {
    return run(List.of(options));
  }

  private static String run(List<String> options, String... args)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(options);
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), KernelChoiceTest.class.getName()));
    command.addAll(List.of(args));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
