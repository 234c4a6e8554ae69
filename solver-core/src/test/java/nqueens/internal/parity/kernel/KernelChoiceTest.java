package nqueens.internal.parity.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import nqueens.Published;
import nqueens.board.RandomBoards;
import nqueens.internal.parity.plan.CountedBy;
import nqueens.internal.parity.plan.ParityPlan;
import nqueens.plan.UnitCounter;
import nqueens.search.Cancellation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The vector width is fixed when a JVM starts, so each case here has a JVM of its own. */
class KernelChoiceTest {
  private static final String VECTORS = "--add-modules=jdk.incubator.vector";

  /** Prints the kernel, a total, a unit that mixes dense and sparse tiles, and large classes. */
  public static void main(String[] args) {
    UnitCounter counter = CountedBy.VECTOR.counter(CountedBy.plain(18), CountedBy.MEMORY);
    System.out.println(counter.kernel() + " " + counter.fallbackReason().orElse("as asked"));
    System.out.println(values(CountedBy.VECTOR));
  }

  private static List<Long> values(CountedBy countedBy) {
    ParityPlan plan = CountedBy.plain(18);
    UnitCounter counter = countedBy.counter(plan, CountedBy.MEMORY);
    return List.of(
        countedBy.total(CountedBy.plain(12), CountedBy.MEMORY),
        counter.count(plan.size() / 3, Cancellation.NEVER),
        counter.count(plan.size() * 3 / 4, Cancellation.NEVER),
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

  private static String run(String... options) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(options));
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), KernelChoiceTest.class.getName()));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
