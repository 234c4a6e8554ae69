package nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import nqueens.checkpoint.Checkpoint;
import nqueens.checkpoint.StoredTally;
import nqueens.count.Ledger;
import nqueens.count.Range;
import nqueens.count.Shard;
import nqueens.count.Totals;
import nqueens.plan.Plan;

/** What an audit found. Gaps alone are no fault, and nor is damage that a resume has made good. */
final class AuditFindings {
  private final Checkpoint stored;
  private final Totals totals;
  private final Totals recount;
  private final long seed;
  private final boolean agrees;
  private final Set<StoredTally> wrong = new LinkedHashSet<>();

  AuditFindings(Checkpoint stored, Totals totals, Totals recount, long seed) {
    this.stored = stored;
    this.totals = totals;
    this.recount = recount;
    this.seed = seed;
    agrees = stored.conflicts().isEmpty() && totals.count().plans().stream().allMatch(this::agrees);
  }

  /** Tells whether some record is wrong. Only a second reading can tell where it is. */
  boolean needsRecords() {
    return !agrees;
  }

  void compare(StoredTally record) {
    Ledger truth = recount.ledger(record.target());
    int block = record.tally().block();
    if (truth.knows(block) && truth.value(block) != record.tally().value()) {
      wrong.add(record);
    }
  }

  boolean passed() {
    return agrees && (stored.damage().isEmpty() || totals.isComplete());
  }

  Json json() {
    return new Json()
        .put("n", totals.count().board().size())
        .put("passed", passed())
        .put("complete", totals.isComplete())
        .put("unitsDone", totals.unitsDone())
        .put("unitsTotal", totals.unitsTotal())
        .put("unitsRecounted", recount.unitsDone())
        .put("damage", stored.damage())
        .put("mismatches", wrong.stream().map(this::json).toList())
        .put("seed", seed);
  }

  void writePlain(OutputStream out) throws IOException {
    List<String> lines = new ArrayList<>();
    if (stored.damage().isEmpty()) {
      lines.add("checksums  all intact");
    }
    stored.damage().forEach(file -> lines.add("damage     " + file));
    lines.add(
        "coverage   %s of %s units%s"
            .formatted(
                Words.whole(totals.unitsDone()),
                Words.whole(totals.unitsTotal()),
                totals.isComplete() ? "" : "; missing " + new Gaps(totals.missing(Shard.WHOLE))));
    lines.add(
        "recounted  "
            + Words.whole(recount.unitsDone())
            + " units"
            + (agrees ? ", all equal" : ""));
    wrong.forEach(record -> lines.add(line(record)));
    lines.add(passed() ? "passed" : "FAILED");
    out.write((String.join("\n", lines) + "\n").getBytes(UTF_8));
  }

  private boolean agrees(Plan plan) {
    Ledger truth = recount.ledger(plan.id().target());
    Ledger claimed = totals.ledger(plan.id().target());
    return truth.known().stream().allMatch(block -> truth.value(block) == claimed.value(block));
  }

  private Json json(StoredTally record) {
    return new Json()
        .put("units", units(record))
        .put("block", record.tally().block())
        .put("stored", BigInteger.valueOf(record.tally().value()))
        .put("recounted", BigInteger.valueOf(truth(record)))
        .put("kernel", record.kernel())
        .put("host", record.host())
        .put("file", record.file());
  }

  private String line(StoredTally record) {
    return "MISMATCH   unit %s: stored %s, recounted %s (block %s, kernel %s, host %s, in %s)"
        .formatted(
            units(record),
            record.tally().value(),
            truth(record),
            record.tally().block(),
            record.kernel(),
            record.host(),
            record.file());
  }

  private long truth(StoredTally record) {
    return recount.ledger(record.target()).value(record.tally().block());
  }

  private String units(StoredTally record) {
    int block = record.tally().block();
    return Gaps.name(totals.count().plan(record.target()), new Range(block, block + 1));
  }
}
