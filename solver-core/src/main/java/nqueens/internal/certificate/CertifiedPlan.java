package nqueens.internal.certificate;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import nqueens.Campaign;
import nqueens.checkpoint.Checkpoint;
import nqueens.checkpoint.StoredTally;
import nqueens.count.Blocks;
import nqueens.count.Ledger;
import nqueens.count.Totals;
import nqueens.plan.Plan;
import nqueens.plan.Target;

/** One complete plan of a certificate: its results, and who counted them when. */
public final class CertifiedPlan {
  /** A line of the results, and the units that it names. */
  public record Line(String units, String text) {}

  /** Gathers what the status does not tell of a plan's records. */
  static final class History {
    private final SortedSet<String> programs = new TreeSet<>();
    private Optional<Instant> firstRecord = Optional.empty();
    private boolean hasFormat1;

    void add(StoredTally record) {
      if (!record.audit()) {
        programs.add(record.program());
        hasFormat1 |= record.time().isEmpty();
        firstRecord =
            Stream.concat(firstRecord.stream(), record.time().stream())
                .min(Comparator.naturalOrder());
      }
    }
  }

  private final Campaign campaign;
  private final Plan plan;
  private final Ledger values;
  private final History history;
  private final byte[] results;

  CertifiedPlan(Campaign campaign, Checkpoint stored, History history) {
    Totals totals = stored.totals(stored.count());
    if (!totals.all().equals(campaign.status().count())) {
      throw new IllegalStateException("The folders changed while they were read. Try again.");
    }
    this.campaign = campaign;
    this.history = history;
    plan = totals.count().main();
    values = totals.ledger(Target.ALL);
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
    return List.copyOf(history.programs);
  }

  /** Returns when the first record came. Format 1 does not say. */
  public Optional<Instant> firstRecord() {
    return history.firstRecord;
  }

  /** Tells whether a record is in format 1, whose writer had no self-checks. */
  public boolean hasRecordsOfFormat1() {
    return history.hasFormat1;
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
