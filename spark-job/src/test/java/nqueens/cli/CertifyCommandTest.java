package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Map;
import nqueens.Published;
import nqueens.Queens;
import nqueens.count.LocalRunner;
import nqueens.count.Report;
import nqueens.count.Runner;
import nqueens.count.Version;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CertifyCommandTest {
  @TempDir Path root;

  @Test
  void theResultsHaveTheSameBytesHoweverTheCountWasRun() throws Exception {
    run("count 14 --checkpoint DIR/whole --threads 1 --kernel scalar");
    run("count 14 --checkpoint DIR/b --shard 2/2 --unique --partitions 3");
    run("count 14 --checkpoint DIR/a --shard 1/2 --unique");
    run("count 14 --checkpoint DIR/a --double-check");
    run("audit DIR/a DIR/b --units 7");
    JsonNode alone = certify("DIR/whole", "one");
    JsonNode both = certify("DIR/b DIR/a", "two");

    byte[] results = Files.readAllBytes(root.resolve("one/results.tsv"));
    assertThat(root.resolve("two/results.tsv")).hasBinaryContent(results);
    String digest = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(results));
    assertThat(root.resolve("one/SHA256SUMS")).hasContent(digest + "  results.tsv\n");
    assertThat(sum("two/results.tsv"))
        .isEqualTo(sum("two/results-double-check.tsv"))
        .isEqualTo(Published.all(14));
    assertThat(both.get("count").textValue()).isEqualTo("365596");
    assertThat(both.get("byBlackQueens")).isEqualTo(alone.get("byBlackQueens")).isNotEmpty();
    assertThat(alone.get("doubleChecked").booleanValue()).isFalse();
    assertThat(alone.get("notChecked")).hasSize(2);
    assertThat(both.get("doubleChecked").booleanValue()).isTrue();
    assertThat(both.get("notChecked")).isEmpty();
    assertThat(both.get("checks").findValuesAsText("name"))
        .contains("published", "double-check", "symmetry", "weights", "audits", "probes");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "13",
        "13 --double-check",
        "13 --plan-version 1",
        "13 --depth 3",
        "--board DIR/given --engine parity",
        "--board DIR/given --engine backtrack"
      })
  void theCommandThatItGivesRecountsEachLine(String board) throws IOException {
    Files.writeString(
        root.resolve("given"),
        "n = 11 init = [[0, 2]] blocks = [[3, 4]] numdiags = 2 diags = [[4, 1], [14, 0]]");
    assertThat(run("count --checkpoint DIR/q " + board).exitCode()).isZero();
    JsonNode certificate = certify("DIR/q", "out");
    Files.writeString(root.resolve("board"), certificate.get("board").asText());
    String all = "0-" + (certificate.at("/plans/0/units").longValue() - 1);
    String command =
        certificate
            .at("/plans/0/recount")
            .textValue()
            .replace("queens ", "")
            .replace("BOARD", "DIR/board")
            .replace("UNIT", all);
    assertThat(root.resolve("out/results.tsv"))
        .content()
        .isEqualTo(run(command).out())
        .isEqualTo(run(command + " --quick").out());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void tinyBoardsHaveOneToo(int n) {
    run("count --checkpoint DIR/q " + n);
    assertThat(certify("DIR/q", "out").get("count").asLong()).isEqualTo(Published.all(n));
  }

  @Test
  void anIncompleteCountIsRefusedAndNothingIsOverwritten() throws IOException {
    run("count 12 --checkpoint DIR/q --shard 1/2");
    assertRefused(2, "incomplete");
    assertThat(root.resolve("out")).doesNotExist();

    run("count --checkpoint DIR/q");
    Path mine =
        Files.writeString(
            Files.createDirectory(root.resolve("out")).resolve("certificate.html"), "mine");
    assertRefused(2, "never overwritten");
    assertThat(Tampering.files(root.resolve("out"))).isEqualTo(Map.of(mine, "mine"));
  }

  @Test
  void aFolderThatCannotBeWrittenIsFoundBeforeTheProbes() throws IOException {
    run("count 12 --checkpoint DIR/q");
    Files.writeString(root.resolve("file"), "");
    Run run = run("certify DIR/q --output DIR/file/out");
    assertThat(run.exitCode()).isEqualTo(4);
    assertThat(run.err()).contains("Cannot write to " + root.resolve("file/out"));
  }

  @Test
  void probesRefuseAGrossErrorThatNoOtherCheckSees() throws IOException {
    run("count 9 --queen 1,2 --engine parity --checkpoint DIR/q");
    Tampering.alter(root.resolve("q"), 0, true);
    assertThat(run("status DIR/q").exitCode()).isZero();
    assertRefused(4, "outside their 99.99% interval");
  }

  @Test
  void onlyAuditsOfACertifiedPlanAreCredited() {
    run("count 13 --unique --checkpoint DIR/q");
    run("count 13 --double-check --shard 1/2 --checkpoint DIR/q");
    run("audit DIR/q --unit half-turn:0-3");
    run("audit DIR/q --double-check --units 2");
    assertThat(certify("DIR/q", "none").get("notChecked").toString())
        .contains("no unit was recounted");

    run("audit DIR/q --unit 0-2");
    assertThat(certify("DIR/q", "some").get("checks").findValuesAsText("finding"))
        .filteredOn(finding -> finding.contains("audits"))
        .singleElement()
        .asString()
        .startsWith("audits confirm 3 of 54 units");
  }

  @Test
  void itSaysHowToGetTheProgram() {
    run("count 8 --checkpoint DIR/q");
    certify("DIR/q --source a;b", "out");
    assertThat(root.resolve("out/certificate.html"))
        .content()
        .contains("git clone -- &#39;a;b&#39;", "queens " + Version.BUILD, "share a counter");
  }

  @Test
  void aHostsNameStaysText() throws IOException {
    Runner renamed =
        (work, settings, listener) ->
            new LocalRunner()
                .run(
                    work,
                    settings,
                    report ->
                        listener.accept(
                            new Report(
                                report.target(), report.tallies(), "<i>", "", "<script>", "")));
    Queens.counting(8).checkpoint(root.resolve("q")).runner(renamed).run();
    certify("DIR/q", "out");
    assertThat(root.resolve("out/certificate.html"))
        .content()
        .contains("&lt;script&gt;", "<td>&lt;i&gt;")
        .doesNotContain("<script");
  }

  private void assertRefused(int exitCode, String reason) {
    Run run = run("certify DIR/q --probes 100000 --output DIR/out");
    assertThat(run.exitCode()).isEqualTo(exitCode);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(reason);
  }

  private JsonNode certify(String folders, String output) {
    Run run = run("certify " + folders + " --probes 50000 --json --output DIR/" + output);
    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(root.resolve(output).resolve("certificate.json")).hasContent(run.out());
    return run.json();
  }

  private long sum(String file) throws IOException {
    return Files.readAllLines(root.resolve(file)).stream()
        .mapToLong(line -> Long.parseLong(line.substring(line.indexOf('\t') + 1)))
        .sum();
  }

  private Run run(String line) {
    return Run.in(root, line);
  }
}
