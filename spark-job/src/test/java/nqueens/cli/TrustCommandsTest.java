package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import nqueens.count.Shard;
import nqueens.support.Host;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Alder has counted one shard, and cedar the other with some wrong values. */
class TrustCommandsTest {
  private static final String BOARD = "14 --block 1,2 --engine parity";
  private static final String TOTAL = "349108\n";

  @TempDir Path root;

  @Test
  void aSyncCannotBringBackWhatARepairSetAside() throws IOException {
    Map<Path, String> original = gatherShards();
    assertThat(run("audit DIR/all --repair --host cedar").out()).contains("REPAIRED: 91 records");
    for (Map.Entry<Path, String> file : original.entrySet()) {
      Files.writeString(
          root.resolve("all/tallies-again-" + file.getKey().getFileName()), file.getValue());
    }

    Run refused = run("certify DIR/all --output DIR/out");
    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err()).contains("host cedar was named in a repair, 91 units");
    assertHeals();
    JsonNode certificate = run("certify DIR/all --json --output DIR/out").json();
    assertThat(certificate.get("mismatches").findValuesAsText("host"))
        .hasSize(10)
        .containsOnly("cedar");
    assertThat(root.resolve("out/certificate.html")).content().contains("Distrusted: host cedar");
  }

  @Test
  void oneWrongRecordInASampleDiscreditsAllOfItsHost() throws IOException {
    gatherShards();
    int wrong = Shard.parse("2/2").of(182).nextSetBit(0);
    assertThat(run("audit DIR/all --repair --unit " + wrong).exitCode()).isZero();
    assertThat(run("certify DIR/all --output DIR/out").exitCode()).isEqualTo(2);
    assertHeals();
  }

  @Test
  void aFaultInOneFolderReachesTheOthers() throws IOException {
    gatherShards();
    List<String> lines =
        Tampering.files(root.resolve("a")).values().iterator().next().lines().toList();
    String key = lines.get(1).split("\t")[1];
    Files.write(
        root.resolve("a/tallies-fault.tsv"),
        List.of(
            "queens-checkpoint 2",
            lines.get(1),
            Tampering.sealed("fault\t" + key + "\t3\tcedar\t1\tcells differ"),
            Tampering.sealed("end\t1\t2")));

    assertThat(run("status DIR/a DIR/c").out())
        .contains("DISTRUST  host cedar failed a self-check; 91 units", "to do", "not the total");
    assertThat(run("audit DIR/a DIR/c --repair --units 1").exitCode()).isZero();
    assertThat(run("count --checkpoint DIR/c --shard 2/2").err()).contains("Counting again");
    assertThat(run("status DIR/a DIR/c").out())
        .contains("count     " + TOTAL)
        .doesNotContain("to do");
  }

  @Test
  void anEmptySetAsideFileIsNoRepair() throws IOException {
    run("count 12 --checkpoint DIR/q");
    Files.createFile(root.resolve("q/set-aside-0-tallies-0.tsv.txt"));
    assertThat(run("certify DIR/q --json --output DIR/out").json().get("filesSetAside").intValue())
        .isZero();
  }

  @Test
  void twoValuesInTheSecondPlanAreSettledByAnAuditOfTheFirst() throws IOException {
    count("13", "first", "alder");
    count("13 --double-check", "second", "birch");
    count("13 --double-check", "third", "cedar");
    Tampering.alter(root.resolve("third"), 5, true);
    String all = " DIR/first DIR/second DIR/third";

    assertThat(run("status" + all).exitCode()).isEqualTo(4);
    assertThat(run("certify --output DIR/out" + all).exitCode()).isEqualTo(4);
    Run audit = run("audit --units 1" + all);
    assertThat(audit.exitCode()).isOne();
    assertThat(audit.out()).contains("MISMATCH   unit 5 of the second plan", "host cedar gave");
  }

  @Test
  void aRepairReachesAHostThatOnlyAuditedOrOnlyCountedTheSecondPlan() throws IOException {
    count("13", "q", "alder");
    run("audit DIR/q --units 4");
    Tampering.rename(root.resolve("q"), Host.NAME, "birch");
    count("13 --double-check", "q", "cedar");

    JsonNode auditor = run("audit DIR/q --repair --host birch --json").json();
    assertThat(auditor.get("recordsSetAside").intValue()).isEqualTo(4);
    assertThat(auditor.get("unitsConfirmed").intValue()).isZero();
    assertThat(run("audit DIR/q --repair --host cedar").exitCode()).isZero();
    assertThat(run("status DIR/q --json").json().at("/otherPlan/unitsDone").intValue()).isZero();
    assertThat(run("audit DIR/q --repair --host elm").exitCode()).isEqualTo(2);
  }

  @Test
  void aQuickAuditStopsOnceTheDifferenceIsExplained() throws IOException {
    run("count 14 --checkpoint DIR/first");
    count("14 --double-check", "second", "cedar");
    Tampering.alter(root.resolve("second"), 3, true);
    Tampering.alter(root.resolve("second"), 9, true);

    JsonNode audit =
        run("audit DIR/first DIR/second --quick --partitions 80 --threads 1 --json").json();
    assertThat(audit.get("mismatches").findValuesAsText("units"))
        .containsExactlyInAnyOrder("3", "9");
    assertThat(audit.get("unitsRecounted").intValue()).isLessThan(80);
    assertThat(audit.get("unitsConfirmed").intValue()).as("this host's own come last").isZero();

    run("count --checkpoint DIR/second");
    assertThat(run("status DIR/first DIR/second").out())
        .contains("both plans give the same total", "only by the usual counter");
  }

  private void assertHeals() {
    Run count = run("count --checkpoint DIR/all");
    assertThat(count.out()).isEqualTo(TOTAL);
    assertThat(count.err()).contains("Counting again: host cedar");
  }

  /** Copies both shards into the folder {@code all}, and returns cedar's files. */
  private Map<Path, String> gatherShards() throws IOException {
    count(BOARD + " --shard 1/2", "a", "alder");
    count(BOARD + " --shard 2/2", "c", "cedar");
    for (int block : Shard.parse("2/2").of(182).stream().limit(10).toArray()) {
      Tampering.alter(root.resolve("c"), block, true);
    }
    Path all = Files.createDirectory(root.resolve("all"));
    for (String shard : List.of("a", "c")) {
      for (Path file : Tampering.files(root.resolve(shard)).keySet()) {
        Files.copy(file, all.resolve(file.getFileName()));
      }
    }
    return Tampering.files(root.resolve("c"));
  }

  private void count(String what, String folder, String host) throws IOException {
    run("count " + what + " --checkpoint DIR/" + folder);
    Tampering.rename(root.resolve(folder), Host.NAME, host);
  }

  private Run run(String line) {
    return Run.in(root, line);
  }
}
