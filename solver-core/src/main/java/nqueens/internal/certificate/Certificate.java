package nqueens.internal.certificate;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nqueens.Campaign;
import nqueens.CountResult;
import nqueens.Coverage;
import nqueens.TotalCheck;
import nqueens.board.Board;
import nqueens.checkpoint.Evidence;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.Snapshot;
import nqueens.count.Count;
import nqueens.count.Range;
import nqueens.internal.input.BadInputException;
import nqueens.internal.operation.StoredCount;
import nqueens.internal.operation.UnitNames;
import nqueens.internal.text.HumanUnits;
import nqueens.plan.Plan;

/**
 * A complete count that has passed every check.
 *
 * @param main the plan whose total is certified
 * @param second the second plan, if it is complete too
 * @param mismatches every wrong value that the folders know of, in either plan
 */
public record Certificate(
    CertifiedPlan main,
    Optional<CertifiedPlan> second,
    List<TotalCheck> checks,
    ProbeEstimate estimate,
    List<Mismatch> mismatches,
    long filesSetAside) {
  /**
   * A wrong value that a host gave.
   *
   * @param counted the value that counts for those units, if there is one
   */
  public record Mismatch(
      boolean doubleCheck, String units, String host, long value, Optional<BigInteger> counted) {}

  /** Estimates a board's count. It is asked only once the records have passed their checks. */
  @FunctionalInterface
  public interface Prober {
    /** Makes the probes. */
    ProbeEstimate estimate(Board board) throws IOException;
  }

  /**
   * Reads the folders of a count, and checks it.
   *
   * @throws BadInputException if units are missing
   * @throws IllegalStateException if anything contradicts it
   */
  public static Certificate of(List<Folder> folders, Prober prober) throws IOException {
    Snapshot stored = Snapshot.read(StoredCount.requireFiles(folders));
    List<Count> counts = stored.withOther(StoredCount.in(stored, false));
    Campaign campaign = Campaign.of(stored, counts.get(0), Instant.now());
    CountResult status = campaign.status().requireUncontradicted();
    BigInteger total = status.count().orElseThrow(() -> incomplete(status.coverage()));
    Optional<CertifiedPlan> second =
        counts.stream()
            .skip(1)
            .filter(count -> stored.totals(count).isComplete())
            .map(
                count ->
                    new CertifiedPlan(Campaign.of(stored, count, Instant.now()), stored, count))
            .findAny();
    List<TotalCheck> checks = new ArrayList<>(status.checks());
    if (second.isEmpty() && !status.isDoubleCheck()) {
      checks.removeIf(check -> check.name().equals("audits-double-check"));
    }
    ProbeEstimate estimate = prober.estimate(status.board());
    estimate.check(total).ifPresent(checks::add);
    TotalCheck.require(checks);
    return new Certificate(
        new CertifiedPlan(campaign, stored, counts.get(0)),
        second,
        List.copyOf(checks),
        estimate,
        counts.stream().flatMap(count -> mismatches(stored, count).stream()).toList(),
        stored.filesSetAside());
  }

  private static List<Mismatch> mismatches(Snapshot stored, Count count) {
    List<Mismatch> all = new ArrayList<>();
    for (Plan plan : count.plans()) {
      Evidence evidence = stored.of(plan);
      for (Evidence.Mismatch wrong : evidence.mismatches()) {
        all.add(
            new Mismatch(
                count.isDoubleCheck(),
                UnitNames.of(plan, new Range(wrong.block(), wrong.block() + 1)),
                wrong.host(),
                wrong.value(),
                evidence.record(wrong.block()).map(right -> BigInteger.valueOf(right.value()))));
      }
    }
    return all;
  }

  public CountResult status() {
    return main.campaign().status();
  }

  public BigInteger count() {
    return status().count().orElseThrow();
  }

  public List<CertifiedPlan> plans() {
    return Stream.concat(Stream.of(main), second.stream()).toList();
  }

  private static BadInputException incomplete(Coverage coverage) {
    String distrust =
        coverage.distrusted().stream()
            .filter(host -> host.unitsWaiting() > 0)
            .map(
                host ->
                    " As %s, %s must be counted again."
                        .formatted(host, HumanUnits.counted(host.unitsWaiting(), "unit")))
            .collect(joining());
    return new BadInputException(
        "The count is incomplete, with %s.%s Finish it, or name the folders of all its shards.",
        HumanUnits.units(coverage.unitsDone(), coverage.unitsTotal()), distrust);
  }
}
