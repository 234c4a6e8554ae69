package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import nqueens.count.Shard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuditCommandsTest {
  private static final String TOTAL = "73712";

  @TempDir Path root;

  @Test
  void auditsAddUpInShardsAndResume() {
    int units = run("count 13 --checkpoint DIR/q --json").json().get("unitsTotal").intValue();
    assertThat(recounted("--units 5 --no-store")).isEqualTo(5);
    assertThat(confirmed()).isZero();
    assertThat(recounted("--units 5") + recounted("--units 5"))
        .isEqualTo(confirmed())
        .isEqualTo(10);
    assertThat(run("status DIR/q").out())
        .contains("audits confirm 10 of " + units, "none of them on another host");

    assertThat(recounted("--all --shard 1/2") + recounted("--all --shard 2/2"))
        .isEqualTo(units - 10);
    assertThat(confirmed()).isEqualTo(units);
    assertThat(run("audit DIR/q --all").out())
        .contains("earlier audits confirm")
        .endsWith("passed\n");
    assertThat(List.of("--units 3 --again", "--units 3 --seed 1", "--unit 1-3"))
        .allMatch(options -> recounted(options) == 3);
    assertThat(run("count --checkpoint DIR/q").out()).isEqualTo(TOTAL + "\n");
  }

  @Test
  void eachRecountGoesBesideItsRecord() {
    run("count 13 --checkpoint DIR/q --shard 1/2");
    run("count 13 --checkpoint DIR/other --shard 2/2");
    run("audit DIR/other DIR/q --all");
    assertThat(confirmed())
        .isEqualTo(run("status DIR/q --json").json().get("unitsDone").intValue());
  }

  @Test
  void aShardWithNoRecordsDoesNotPass() {
    run("count 8 --checkpoint DIR/q");
    Run audit = run("audit DIR/q --shard 7/9");
    assertThat(audit.exitCode()).isOne();
    assertThat(audit.out()).contains("NOT AUDITED").doesNotContain("passed");
  }

  @Test
  void aFailureIsRememberedUntilItIsRepaired() throws IOException {
    run("count 13 --checkpoint DIR/q --shard 1/2");
    Path folder = root.resolve("q");
    int block = Shard.parse("1/2").of(10).nextSetBit(0);
    Tampering.alter(folder, block, true);
    assertThat(run("status DIR/q").exitCode()).isZero();
    assertThat(run("audit DIR/q --all").exitCode()).isOne();
    Run status = run("status DIR/q");
    assertThat(status.out()).contains("gave a value that was proven wrong", " 0 of 54 units");
    assertThat(run("audit DIR/q --all").exitCode()).isOne();

    Map<Path, String> before = Tampering.files(folder);
    Run repair = run("audit DIR/q --repair");
    assertThat(repair.exitCode()).isZero();
    assertThat(repair.out()).contains("DISTRUST", "REPAIRED: ");
    assertThat(Tampering.files(folder)).containsAllEntriesOf(before);

    Run resumed = run("count --checkpoint DIR/q");
    assertThat(resumed.out()).isEqualTo(TOTAL + "\n");
    assertThat(resumed.err()).doesNotContain("Ignored", "Warning");
    JsonNode certificate = run("certify DIR/q --probes 9000 --json --output DIR/out").json();
    assertThat(certificate.get("mismatches").findValuesAsText("units")).containsExactly("" + block);
    assertThat(certificate.at("/distrusted/0/unitsCountedTwice").intValue()).isEqualTo(54);
  }

  @Test
  void damageAndConflictsAreSetAside() throws IOException {
    run("count 13 --checkpoint DIR/q");
    run("count 13 --checkpoint DIR/other");
    Tampering.alter(root.resolve("q"), 3, false);
    Tampering.alter(root.resolve("other"), 5, true);
    Files.writeString(root.resolve("q/tallies-torn.tsv"), "queens-check");
    JsonNode repair = run("audit DIR/q DIR/other --repair --units 1 --json").json();
    assertThat(repair.get("mismatches")).hasSize(1);
    assertThat(repair.get("filesSetAside")).hasSize(2);
    run("count --checkpoint DIR/q");

    Run status = run("status DIR/q DIR/other");
    assertThat(status.out()).contains("count     " + TOTAL);
    assertThat(status.err()).isEmpty();
  }

  @Test
  void aRepairThatMissesTheWrongRecordFails() throws IOException {
    run("count 13 --checkpoint DIR/q");
    Tampering.alter(root.resolve("q"), 5, true);
    assertThat(run("audit DIR/q --repair --unit 4").exitCode()).isOne();
    assertThat(run("audit DIR/q --repair --host any --unit 4").err()).contains("cannot go with");
  }

  private int recounted(String options) {
    return run("audit DIR/q --json " + options).json().get("unitsRecounted").intValue();
  }

  private int confirmed() {
    return run("status DIR/q --json").json().get("unitsConfirmed").intValue();
  }

  private Run run(String line) {
    return Run.in(root, line);
  }
}
