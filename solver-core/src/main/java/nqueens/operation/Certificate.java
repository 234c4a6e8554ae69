package nqueens.operation;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nqueens.CountResult;
import nqueens.Coverage;
import nqueens.DistrustedHost;
import nqueens.TotalCheck;
import nqueens.board.Board;
import nqueens.checkpoint.Evidence;
import nqueens.checkpoint.Folder;
import nqueens.checkpoint.Snapshot;
import nqueens.count.Count;
import nqueens.plan.Question;
import nqueens.support.BadInputException;
import nqueens.support.HumanUnits;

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
    List<Evidence.Mismatch> mismatches,
    long filesSetAside) {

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
    Snapshot stored = Snapshot.read(StoredCount.checkpoints(folders));
    List<Count> counts = stored.withOther(StoredCount.in(stored, false));
    if (counts.get(0).question() != Question.TOTAL) {
      throw new BadInputException(
          "A certificate is for a total, and this is a %s count. An audit checks it.",
          counts.get(0).question());
    }
    CertifiedPlan main = CertifiedPlan.of(stored, counts.get(0));
    CountResult status = main.campaign().status().requireUncontradicted();
    BigInteger total = status.count().orElseThrow(() -> incomplete(status.coverage()));
    Optional<CertifiedPlan> second =
        counts.stream()
            .skip(1)
            .map(count -> CertifiedPlan.of(stored, count))
            .filter(plan -> plan.campaign().status().isComplete())
            .findAny();
    List<TotalCheck> checks = new ArrayList<>(status.checks());
    if (second.isEmpty() && !status.isDoubleCheck()) {
      checks.removeIf(check -> check.name().equals("audits-double-check"));
    }
    ProbeEstimate estimate = prober.estimate(status.board());
    estimate.check(total).ifPresent(checks::add);
    TotalCheck.require(checks);
    return new Certificate(
        main, second, List.copyOf(checks), estimate, stored.mismatches(), stored.filesSetAside());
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
    StringBuilder distrust = new StringBuilder();
    for (DistrustedHost host : coverage.distrusted()) {
      if (host.unitsWaiting() > 0) {
        String units = HumanUnits.counted(host.unitsWaiting(), "unit");
        distrust.append(" As %s, %s must be counted again.".formatted(host, units));
      }
    }
    return new BadInputException(
        "The count is incomplete, with %s.%s Finish it, or name the folders of all its shards.",
        HumanUnits.units(coverage.unitsDone(), coverage.unitsTotal()), distrust);
  }
}
