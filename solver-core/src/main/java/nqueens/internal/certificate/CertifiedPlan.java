package nqueens.internal.certificate;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import nqueens.Campaign;
import nqueens.checkpoint.Evidence;
import nqueens.checkpoint.Snapshot;
import nqueens.checkpoint.StoredTally;
import nqueens.count.Blocks;
import nqueens.count.Count;
import nqueens.count.Ledger;
import nqueens.plan.Plan;
import nqueens.plan.Target;

/** One complete plan of a certificate: its results, and who counted them when. */
public final class CertifiedPlan {
  /** A line of the results, and the units that it names. */
  public record Line(String units, String text) {}

  private final Campaign campaign;
  private final Plan plan;
  private final Ledger values;
  private final List<StoredTally> records;
  private final byte[] results;

  CertifiedPlan(Campaign campaign, Snapshot stored, Count count) {
    this.campaign = campaign;
    plan = count.main();
    values = stored.totals(count).ledger(Target.ALL);
    Evidence evidence = stored.of(plan);
    records =
        values.known().stream().mapToObj(block -> evidence.record(block).orElseThrow()).toList();
    results = ResultLines.of(plan, values);
  }

  public Plan plan() {
    return plan;
  }

  public Campaign campaign() {
    return campaign;
  }

  /** Returns the content of the results file. The array is not a copy. */
  public byte[] results() {
    return results;
  }

  public String sha256() {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(results));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JVM has SHA-256", e);
    }
  }

  /** Returns the versions of the program that counted. */
  public List<String> programs() {
    return records.stream().map(StoredTally::program).distinct().sorted().toList();
  }

  /** Returns when the first record came. Format 1 does not say. */
  public Optional<Instant> firstRecord() {
    return records.stream()
        .flatMap(record -> record.time().stream())
        .min(Comparator.naturalOrder());
  }

  /** Tells whether a record is in format 1, whose writer had no self-checks. */
  public boolean hasRecordsOfFormat1() {
    return records.stream().anyMatch(record -> record.time().isEmpty());
  }

  /** Returns a line that is not 0, and is predicted to be among the quickest to recount. */
  public Optional<Line> quickLine() {
    Blocks blocks = new Blocks(plan);
    return values.known().stream()
        .filter(block -> values.value(block) > 0)
        .boxed()
        .min(Comparator.comparingDouble(blocks::cost))
        .map(
            block ->
                new Line(ResultLines.units(plan, block), ResultLines.line(plan, values, block)));
  }
}
