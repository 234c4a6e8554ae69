package nqueens.operation;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import nqueens.Campaign;
import nqueens.checkpoint.Snapshot;
import nqueens.checkpoint.StoredTally;
import nqueens.count.Blocks;
import nqueens.count.Count;
import nqueens.plan.Plan;

/**
 * One plan of a certificate: its results, and who counted them when.
 *
 * @param records the record that counts for each block, in order
 */
public record CertifiedPlan(Plan plan, Campaign campaign, List<StoredTally> records) {
  static CertifiedPlan of(Snapshot stored, Count count) {
    return new CertifiedPlan(
        count.main(),
        new Survey(stored, count, Instant.now()).campaign(),
        stored.of(count.main()).records().toList());
  }

  /** Returns the results file. Nothing in it depends on how, where or when it was counted. */
  public byte[] results() {
    return records.stream()
        .map(record -> line(record.units(), record.value()))
        .collect(joining())
        .getBytes(US_ASCII);
  }

  /** Returns a line of that file: the units of a block, a tab and its value. */
  public static String line(String units, long value) {
    return units + "\t" + value + "\n";
  }

  public String sha256() {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(results()));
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

  /** Returns a record that is not 0, and is predicted to be among the quickest to recount. */
  public Optional<StoredTally> quickRecord() {
    Blocks blocks = new Blocks(plan);
    return records.stream()
        .filter(record -> record.value() > 0)
        .min(Comparator.comparingDouble(record -> blocks.cost(record.block())));
  }
}
